"""The composition: Tomte on a near hill with its lantern, and across the valley what it dreamt of."""

import numpy as np
from PIL import Image

from tomte.gallery.painting import figures, land, plants, sky, weather
from tomte.gallery.painting.canvas import (
    HEIGHT,
    WIDTH,
    XS,
    YS,
    Array,
    Canvas,
    Pen,
    Point,
    Stencil,
    below,
    curve,
    mix,
    ramp,
    spot,
)
from tomte.gallery.painting.figures import Pose
from tomte.gallery.painting.palette import FLAME, LAMP, PAPER, Palette
from tomte.gallery.scene import CREATURES, Place, Scene, Symbol

WIDE: tuple[Symbol, ...] = ("whale", "key", "letter", "bicycle")
ALOFT: tuple[Symbol, ...] = (
    *WIDE,
    "swan",
    "balloon",
    "book",
    "fiddle",
    "umbrella",
    "boat",
    "clock",
    "window",
    "sock",
    "plate",
    "bell",
)
PALE: tuple[Symbol, ...] = (
    "hare",
    "swan",
    "boat",
    "book",
    "letter",
    "tower",
    "candle",
    "clock",
    "fridge",
    "plate",
)
MARGIN = 22


def paint(scene: Scene) -> Image.Image:
    canvas, palette = Canvas(scene.seed), Palette.of(scene.mood, scene.season, snow_lies=scene.snow_lies)
    random, (giant, *others) = canvas.random, scene.symbols or ["fox"]
    horizon, x = random.uniform(575, 635), random.uniform(0.63, 0.71) * WIDTH
    is_overcast = scene.sky == "clouds" and scene.weather is not None
    starry = [symbol for symbol in others if symbol not in CREATURES and not is_overcast][:1]
    if scene.sky != "moon":
        moon, radius = ((0.47 if starry else 0.34) * WIDTH, random.uniform(140, 190)), random.uniform(55, 72)
    elif giant in PALE:  # it would be lost against the moon
        moon, radius = (0.46 * WIDTH, 175), 95
    else:
        moon, radius = (x + random.uniform(-70, 70), random.uniform(270, 320)), random.uniform(185, 220)
    sky.paint(canvas, palette, scene.sky, horizon, moon, radius)
    if is_overcast:
        weather.overcast(canvas, palette, horizon, has_lightning=scene.weather == "thunder")
    for symbol in starry:
        figures.constellation(canvas, symbol, Pose(0.28 * WIDTH, 340, 250, tilt=random.uniform(-0.3, 0.1)))
    land.distance(canvas, palette, scene.place, horizon)
    if scene.sky != "moon":
        canvas.glow(x, 340, 420, mix(palette.horizon, FLAME, 0.5), 0.36)
    pose = _valley(canvas, palette, scene.place, giant, (x, horizon), moon[0])
    lantern = _near_hill(canvas, palette, scene, [symbol for symbol in others if symbol not in starry])
    _dream_dust(canvas, lantern, (x - 110, pose.y - pose.size * 0.3))
    plants.border(canvas, palette)
    weather.paint(canvas, palette, scene)
    if random.random() < 0.5:
        canvas.pixels = canvas.pixels[:, ::-1].copy()
    return _mounted(canvas, palette)


def _valley(canvas: Canvas, palette: Palette, place: Place, giant: Symbol, at: Point, light_x: float) -> Pose:
    """The middle distance, with the great figure afloat, aloft or on its feet. `at` is on the horizon."""
    (x, horizon), wet = at, place in land.WATERS
    if wet and giant in ("boat", "swan"):
        pose = Pose(x + 30, horizon + 200, 500, -1)
        land.middle(canvas, palette, place, horizon, light_x)
        empty = canvas.pixels.copy()
        figures.paint(canvas, palette, giant, pose, 0.85)
        land.float_on_water(canvas, empty, int(pose.y - pose.size * 0.06))
        return pose
    pose = Pose(x, horizon + (72 if wet else 92), canvas.random.uniform(490, 550), -1)
    if giant in ALOFT:
        pose = Pose(x, 545, 470, -1, 0.14) if giant in WIDE else Pose(x, 500, 410, -1, 0.14)
    figures.paint(canvas, palette, giant, pose, 0.82, haze=0.04)
    if place == "sea" and giant not in ALOFT:
        land.skerry(canvas, palette, pose)
    land.middle(canvas, palette, place, horizon, light_x)
    return pose


def _near_hill(canvas: Canvas, palette: Palette, scene: Scene, company: list[Symbol]) -> Point:
    """Paint the near hill, and return the place of the lantern."""
    random, size = canvas.random, 380 if scene.subject == "self" else 235
    x = random.uniform(0.25, 0.31) * WIDTH
    fall = 215 if scene.place in land.WATERS else 120
    ground: Array = 822 + fall * ramp(np.abs(XS[0] - x + 60), 40, 900) + 9 * canvas.wave(260)
    land.hill(canvas, palette, ground, palette.field(1), mist=0)
    hill = below(ground)
    canvas.dry_brush(
        hill.times(ramp(hill.ys - ground + 22 * canvas.wash[hill.box], 20, 260)), palette.wood(0.8), 0.8
    )
    if scene.place in ("forest", "mountains"):
        plants.spruces(canvas, palette, [(175, ground[175] + 14, 400), (1400, ground[1400] + 20, 330)], 0.78)
        plants.spruces(canvas, palette, [(55, ground[55] + 50, 720), (1490, HEIGHT, 560)], 0.95)
    elif scene.place != "sea":
        plants.birch(canvas, palette, (150, ground[150] + 20, 600), 30, 0.3)
        plants.birch(canvas, palette, (75, ground[75] + 70, 860), 45, 0.45)
    plants.meadow(canvas, palette, ground)
    tomte = Pose(x, ground[int(x)] + 38, size)
    lantern = tomte.place((90, 50))
    pool = spot(lantern[0] - 10, tomte.y, size * 1.5, size * 0.42)
    pool = pool.times(np.clip(pool.ys - ground[pool.box[1]], 0, 1))
    canvas.dry_brush(pool, mix(LAMP, FLAME, 0.8 if palette.snowy else 0.3), 0.85 if palette.snowy else 0.55)
    standing = [("tomte", tomte)]
    for symbol, aside in zip(company, (0.95, -0.6), strict=False):
        at = x + aside * size
        height = size * (0.85 if symbol in ("deer", "horse") else 0.54 if symbol in CREATURES else 0.42)
        standing.append((symbol, Pose(at, ground[int(at)] + 42, height, -1 if aside > 0 else 1)))
    for name, pose in reversed(standing):
        canvas.paint(spot(pose.x, pose.y, pose.size * 0.5, pose.size * 0.07), palette.shadow, 0.7)
        figures.paint(canvas, palette, name, pose, 0.93)
    canvas.glow(*lantern, size * 0.95, LAMP, 0.3)
    return lantern


def _dream_dust(canvas: Canvas, start: Point, end: Point) -> None:
    """Paint the dust that rises from the lantern."""
    random, pen = canvas.random, Pen()
    way = curve(start, (start[0] + 260, start[1] - 60), (start[0] - 20, end[1] - 40), end, steps=330)
    for number, (x, y) in enumerate(way):
        spread = 2 + number * 0.075
        pen.dot(random.gauss(x, spread), random.gauss(y, spread), 0.5 + 1.7 * random.random() ** 3)
    dust = pen.cut(30)
    canvas.shine(dust.blurred(7), LAMP, 2.4)
    canvas.shine(dust, FLAME)
    for x, y in way[70::52]:
        sky.sparkle(canvas, x + random.uniform(-20, 20), y + random.uniform(-20, 20), random.uniform(6, 11))


def _mounted(canvas: Canvas, palette: Palette) -> Image.Image:
    """Darker toward the corners, and with the bare paper showing round an uneven edge."""
    corners = ramp(np.hypot(XS / WIDTH - 0.5, YS / HEIGHT - 0.5), 0.38, 0.85)
    canvas.paint(Stencil(0, 0, corners), palette.shadow, 0.4)
    inside = np.minimum(np.minimum(XS, WIDTH - XS), np.minimum(YS, HEIGHT - YS))
    edge = ramp(inside + 1.6 * canvas.wash + 1.1 * canvas.tooth, MARGIN + 1, MARGIN - 1)
    sheet = mix(canvas.pixels, PAPER, edge[..., None]) + 0.008 * canvas.tooth[..., None]
    return Image.fromarray((np.clip(sheet, 0, 1) * 255).astype(np.uint8))
