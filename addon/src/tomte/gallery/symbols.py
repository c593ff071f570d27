"""Making a scene with no model. The same matter always gives the same symbol, so symbols recur."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import TypeVar, get_args
from zlib import crc32

from tomte.gallery.scene import CREATURES, MAX_MOTIFS, SYMBOLS, Mood, Motif, Place, Scene, Season, Sky
from tomte.language import mentions
from tomte.memory import Item, Node, Note
from tomte.night import Day, text_of
from tomte.protocol import load
from tomte.words import stems

SEASONS: tuple[Season, ...] = get_args(Season)
SOUTHERN = ("Australia/", "Antarctica/", "America/Argentina/", "Pacific/Auckland", "Africa/Johannesburg")
SOUTHERN_AMERICA = ("America/Sao_Paulo", "America/Santiago", "America/Montevideo", "America/Asuncion")
BRIGHT: tuple[Mood, ...] = ("calm", "tender", "curious", "merry")
RESTS_NIGHTS = 3  # before a colour, a place or a great figure comes again by chance
LIKED_COUNTS = 3  # times, when the familiar symbol is chosen

T = TypeVar("T")


@dataclass(frozen=True)
class Picture:
    """A dream picture's note, with its scene parsed."""

    note: Note
    scene: Scene


@dataclass(frozen=True)
class PictureHistory:
    """The household's earlier pictures, oldest first, and what it has said of the latest few."""

    pictures: Sequence[Picture] = ()
    reactions: Sequence[Note] = ()

    @property
    def recent(self) -> list[Scene]:
        return [picture.scene for picture in self.pictures[-RESTS_NIGHTS:]]

    def felt(self, feeling: str) -> bool:
        lately = {picture.note.id for picture in self.pictures[-RESTS_NIGHTS:]}
        return any(r.topic == feeling and not lately.isdisjoint(r.context) for r in self.reactions)

    def familiar(self) -> list[Motif]:
        """The symbols that have stood for several things or were liked, each as it last appeared."""
        liked = {id_ for r in self.reactions if r.topic in ("lovely", "funny") for id_ in r.context}
        motifs = [motif for picture in self.pictures for motif in picture.scene.motifs]
        counts = Counter(motif.symbol for motif in dict.fromkeys(motifs))
        for picture in self.pictures:
            counts.update(picture.scene.symbols * LIKED_COUNTS if picture.note.id in liked else ())
        latest = {motif.symbol: motif for motif in motifs}
        return [latest[symbol] for symbol, count in counts.most_common() if count > 1]


def pictures_in(notes: Sequence[Note]) -> list[Picture]:
    """The pictures among these notes. An imported note may hold no scene."""
    return [picture for note in notes if note.kind == "picture" for picture in _read(note)]


def imagine(day: Day, matter: Sequence[Item], past: PictureHistory) -> Scene:
    """`matter` is what occupies Tomte, the most pressing first."""
    random = Random(f"{day.now} {[text_of(item) for item in matter[:3]]}")
    motifs = list(_motifs(matter, day.news.nodes))
    giants = {symbol for scene in past.recent for symbol in scene.symbols[:1]}
    giant = next((motif for motif in motifs if motif.symbol not in giants), None)
    giant = giant or Motif(_fresh(random, CREATURES, giants))
    company = [motif for motif in motifs if motif.symbol != giant.symbol][:1]
    taken = [motif.symbol for motif in (giant, *company)]
    taken += [symbol for scene in past.recent[-2:] for symbol in scene.symbols]
    company += [motif for motif in past.familiar() if motif.symbol not in taken][:1]
    about = next((item for item in matter if item.id == giant.source), None)
    told = " ".join(text_of(item) for item in matter if item in (about, *day.told))
    # What a household talks of daily must not make every night alike, but a sad day is never painted merry.
    seen = {part for scene in past.recent for part in (scene.place, scene.mood)} - {"wistful", "uneasy"}
    places = [place for place in get_args(Place) if mentions(told, f"picture_{place}") and place not in seen]
    moods = [mood for mood in get_args(Mood) if mentions(told, f"picture_{mood}") and mood not in seen]
    moods = [mood for mood in moods if mood not in BRIGHT] or moods
    return Scene(
        motifs=(giant, *company),
        subject="self" if about is None else "interest" if isinstance(about, Note) else "memories",
        place=_fresh(random, places or get_args(Place), [scene.place for scene in past.recent]),
        season=_season(day),
        sky=_fresh(random, get_args(Sky), [scene.sky for scene in past.recent]),
        mood=_fresh(random, moods or (*BRIGHT, "wistful"), [scene.mood for scene in past.recent]),
        seed=random.getrandbits(31),
    )


def heeding(scene: Scene, past: PictureHistory) -> Scene:
    """What the household said holds, whoever made the scene."""
    if past.felt("gloomy") and (scene.mood not in BRIGHT or scene.sky == "clouds"):
        scene = replace(scene, mood="merry", sky=scene.sky if scene.weather else "moon")
    return replace(scene, motifs=scene.motifs[: 1 if past.felt("puzzling") else MAX_MOTIFS])


def _motifs(matter: Sequence[Item], new: Sequence[Node]) -> Iterator[Motif]:
    """A new fact that names no symbol has a creature, by its first word."""
    for item in matter:
        text = f"{text_of(item)} {' '.join(item.tags) if isinstance(item, Node) else ''}"
        named = [symbol for symbol in SYMBOLS if mentions(text, f"picture_{symbol}")]
        if not named and isinstance(item, Node) and item in new:
            words = stems(" ".join((*item.tags, item.name))) or [item.name]
            named = [CREATURES[crc32(words[0].encode()) % len(CREATURES)]]
        yield from (Motif(symbol, item.id) for symbol in named)


def _fresh(random: Random, options: Sequence[T], lately: Collection[T]) -> T:
    return random.choice([option for option in options if option not in lately] or options)


def _season(day: Day) -> Season:
    month = datetime.fromtimestamp(day.now, day.zone).month
    southern = day.zone.key.startswith((*SOUTHERN, *SOUTHERN_AMERICA))
    return SEASONS[(month + 6 * southern) % 12 // 3]


def _read(note: Note) -> Iterator[Picture]:
    try:
        yield Picture(note, load(Scene, json.loads(note.topic)))
    except (ValueError, RecursionError):
        return
