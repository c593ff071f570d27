"""The colours of each mood, and what a season does to the ground."""

from dataclasses import dataclass

from tomte.gallery.painting.canvas import Array, mix, rgb
from tomte.gallery.scene import Mood, Season

LAMP, FLAME, MOONLIGHT, PAPER = rgb("ff9f3c"), rgb("ffdf8e"), rgb("fff4d6"), rgb("f3ead6")

# The zenith, the middle of the sky, the horizon, the far hills, and the deepest shadow.
MOODS: dict[Mood, str] = {
    "calm": "0a1638 1c4079 7db0cc 3f6c9e 08122a",
    "tender": "241c4d 7b4a83 fbb596 8f6396 1a1433",
    "curious": "051c2e 0d5560 a3dbb4 2f8183 041a24",
    "wistful": "141238 3d3a86 c5a3d6 6462a8 100f2c",
    "merry": "10294f 2f6b8a ffcd7d 5f8290 0c1c30",
    "uneasy": "111a26 34495c c2bf9c 5a707c 0b131c",
}
# The ground, the leaves, and the flowers or berries.
SEASONS: dict[Season, str] = {
    "winter": "dfeaff cfdcf0 d8483a",
    "spring": "4f9477 f3c1cf fff1e0",
    "summer": "3b7f5e 6fae6a f4cf62",
    "autumn": "94643c eb9a35 d8483a",
}
BARE_WINTER = "7d8474 9a8f80 d8483a"


@dataclass(frozen=True)
class Palette:
    """The colours of one picture."""

    snowy: bool
    bare: bool  # of leaves and flowers
    zenith: Array
    middle: Array
    horizon: Array
    far: Array
    shadow: Array
    ground: Array
    leaves: Array
    flowers: Array

    @classmethod
    def of(cls, mood: Mood, season: Season, *, snow_lies: bool | None = None) -> "Palette":
        snowy = season == "winter" if snow_lies is None else snow_lies
        land = SEASONS["winter"] if snowy else BARE_WINTER if season == "winter" else SEASONS[season]
        return cls(snowy, snowy or season == "winter", *map(rgb, f"{MOODS[mood]} {land}".split()))

    @property
    def haze(self) -> Array:
        return mix(self.far, self.horizon, 0.6)

    def by_night(self, colour: Array, light: float) -> Array:
        """A daytime colour in the dark, at 0, or in full light, at 1."""
        return mix(mix(colour * self.far * 0.8, self.shadow, 0.25), colour, light)

    def wood(self, nearness: float) -> Array:
        return mix(mix(self.far, self.haze, 0.25), self.shadow, nearness)

    def field(self, nearness: float) -> Array:
        light = 0.5 + 0.1 * nearness if self.snowy else 0.3 - 0.12 * nearness
        return mix(self.far, self.by_night(self.ground, light), 0.3 + 0.7 * nearness)
