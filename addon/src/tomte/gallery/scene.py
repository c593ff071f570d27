"""What a dream's picture shows. It holds no free text, so it can be drawn, stored and described safely."""

from dataclasses import dataclass
from typing import Literal, get_args

Subject = Literal["memories", "interest", "self"]
Place = Literal["forest", "lake", "farm", "mountains", "sea", "village"]
Season = Literal["winter", "spring", "summer", "autumn"]
Sky = Literal["moon", "crescent", "aurora", "stars", "clouds"]
Weather = Literal["dry", "rain", "snow", "thunder", "fog", "wind"]
Mood = Literal["calm", "tender", "curious", "wistful", "merry", "uneasy"]
Symbol = Literal[
    "fox",
    "cat",
    "dog",
    "hare",
    "owl",
    "deer",
    "horse",
    "swan",
    "whale",
    "boat",
    "balloon",
    "key",
    "book",
    "letter",
    "teapot",
    "cake",
    "apple",
    "flower",
    "mushroom",
    "tower",
    "telescope",
    "fiddle",
    "yarn",
    "gift",
    "candle",
    "clock",
    "umbrella",
    "bicycle",
    "door",
    "window",
    "lamp",
    "fridge",
    "sock",
    "plate",
    "bell",
]

SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
CREATURES: tuple[Symbol, ...] = ("fox", "cat", "dog", "hare", "owl", "deer", "horse")
MAX_MOTIFS = 3


@dataclass(frozen=True)
class Motif:
    """A symbol, and the id of the remembered thing that it stands for. Without one, it is only company."""

    symbol: Symbol
    source: str = ""


@dataclass(frozen=True)
class Scene:
    """The description of a dream picture.

    Stored as JSON: a new field needs a default, and none is renamed. The first motif is the largest.
    """

    motifs: tuple[Motif, ...] = ()
    subject: Subject = "memories"
    place: Place = "forest"
    season: Season = "winter"
    sky: Sky = "moon"
    mood: Mood = "calm"
    seed: int = 0
    weather: Weather | None = None  # with none, the season's
    snow_lies: bool | None = None  # likewise

    @property
    def symbols(self) -> list[Symbol]:
        return [motif.symbol for motif in self.motifs]

    def in_words(self) -> str:
        """For an image generator, which may be a cloud service: only words of this module."""
        giant, *others = self.symbols or ["fox"]
        return (
            f"A hand-painted gouache illustration from a Nordic picture book, in landscape format. "
            f"A {self.mood} {self.season} night. Setting: {self.place}. In the sky: {self.sky}. "
            f"{f'Weather: {self.weather}. ' if self.weather else ''}"
            f"A small tomte with a red cap, a white beard and a lantern gazes at a giant, dreamlike {giant}. "
            + "".join(f"Somewhere there is a small {symbol}. " for symbol in others)
            + "Layered hills, warm windows, paper texture. No writing and no people."
        )
