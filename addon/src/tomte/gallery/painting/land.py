"""Paint the landscape, from the horizon to the near shore."""

import numpy as np

from tomte.gallery.painting import figures, plants
from tomte.gallery.painting.canvas import (
    HEIGHT,
    WIDTH,
    XS,
    Array,
    Canvas,
    Pen,
    Stencil,
    below,
    leaf,
    mix,
    ramp,
    spot,
)
from tomte.gallery.painting.figures import Pose
from tomte.gallery.painting.palette import LAMP, MOONLIGHT, Palette
from tomte.gallery.scene import Place

WATERS: tuple[Place, ...] = ("lake", "sea")


def distance(canvas: Canvas, palette: Palette, place: Place, horizon: float) -> None:
    """What lies behind the night's great figure."""
    if place == "sea":
        return
    if place in ("mountains", "lake"):
        tall = 300 if place == "mountains" else 150
        _peaks(canvas, palette, horizon, tall, 0.0)
        _peaks(canvas, palette, horizon + 25, tall * 0.62, 0.2)
    else:
        hill(canvas, palette, horizon - 55 + 45 * canvas.wave(420, 3), mix(palette.far, palette.haze, 0.55))
    line = horizon + 22 * canvas.wave(380)
    _wood(canvas, palette, line, 260, 34, 0.12)
    hill(canvas, palette, line, palette.wood(0.12))


def middle(canvas: Canvas, palette: Palette, place: Place, horizon: float, light_x: float) -> None:
    """What lies before its feet."""
    if place in WATERS:
        _shore(canvas, palette, place, horizon + 62)
        _water(canvas, palette, int(horizon + 62), light_x, rough=place == "sea")
        return
    random, wooded = canvas.random, place in ("forest", "mountains")
    for step, nearness in ((58, 0.36), (135, 0.6)):
        line = horizon + step + 30 * canvas.wave(480)
        _wood(canvas, palette, line, 95 if wooded else 22, step * 0.55 + (42 if wooded else 22), nearness)
        hill(canvas, palette, line, palette.field(nearness * 0.8))
        homes = {"village": 5, "farm": 1 + (step > 100)}.get(place, int(step > 100))
        spots = (
            np.linspace(0.46, 0.9, homes + 2)[1:-1] if place != "village" else np.linspace(0.44, 0.92, homes)
        )
        for number, share in enumerate(spots):
            x = share * WIDTH + random.uniform(-60, 60)
            name = random.choice(("cottage", "cottage", "house")) if place == "village" else "cottage"
            name = "church" if (place, number, step) == ("village", 0, 58) else name
            size = (44 + step * 0.42) * random.uniform(0.9, 1.2) * (1.8 if name == "church" else 1)
            home(canvas, palette, name, Pose(x, line[int(x)] + 24, size, random.choice((-1, 1))))
    if place == "farm":
        _fence(canvas, palette, line + 62)


def hill(canvas: Canvas, palette: Palette, line: Array, colour: Array, mist: float = 0.6) -> None:
    """Light on its crest, and mist at its foot."""
    land = below(line)
    depth = land.ys - line + 16 * canvas.wash[land.box] + 5 * canvas.tooth[land.box]
    canvas.paint(land, mix(colour, palette.haze, mist * ramp(depth, 5, 170)[..., None]))
    canvas.shine(land.times(ramp(land.ys - line, 7, 0)), palette.horizon, 0.2)


def home(canvas: Canvas, palette: Palette, name: str, pose: Pose) -> None:
    if name == "cottage":
        x, y = pose.place((66, 38))
        pen = Pen()
        for rise in np.linspace(0, 1, 40):
            drift = pose.size * (0.1 * np.sin(rise * 8) * rise + 0.45 * rise**2)
            pen.dot(x + drift, y - rise * pose.size * 1.2, pose.size * (0.02 + 0.06 * rise))
        smoke = pen.cut(10).blurred(2)
        canvas.dry_brush(smoke.times(ramp(smoke.ys, y - pose.size * 1.3, y)), MOONLIGHT, 0.35)
    canvas.paint(spot(pose.x, pose.y - 2, pose.size * 0.75, pose.size * 0.1), palette.shadow, 0.45)
    canvas.shine(spot(pose.x, pose.y + pose.size * 0.08, pose.size * 0.8, pose.size * 0.14), LAMP, 0.5)
    figures.paint(canvas, palette, name, pose, 0.6, haze=0.06)
    if palette.snowy and name != "lighthouse":
        figures.paint(canvas, palette, f"{name}-snow", pose, 0.62)


def skerry(canvas: Canvas, palette: Palette, pose: Pose) -> None:
    """Something to stand on in the open sea."""
    line = pose.y + 4 - 52 * np.exp(-(((XS[0] - pose.x) / (pose.size * 0.42)) ** 4)) + 6 * canvas.wave(50)
    hill(canvas, palette, line, palette.field(0.4) if palette.snowy else palette.wood(0.55), mist=0.1)


def float_on_water(canvas: Canvas, before: Array, waterline: int) -> None:
    """Sink what was painted since `before` to this line, and mirror it."""
    down = np.arange(HEIGHT - waterline)[:, None]
    ripple = canvas.noise(80, 4, 2)[waterline:] * (2 + down * 0.06)
    rows = np.clip(waterline - 1 - down * 1.6 + ripple * 0.6, 0, waterline - 1).astype(int)
    mirrored = (canvas.pixels - before)[rows, np.clip(XS + ripple * 2.5, 0, WIDTH - 1).astype(int)]
    canvas.pixels[waterline:] = before[waterline:] + mirrored * 0.45


def _wood(canvas: Canvas, palette: Palette, line: Array, count: int, height: float, nearness: float) -> None:
    """Paint trees, in groves."""
    random, thickness = canvas.random, ramp(canvas.wave(200), -0.5, 0.6) + 0.02
    places = random.choices(range(WIDTH), thickness.tolist(), k=count)
    trees = [(x, line[x] + 6, height * random.uniform(0.55, 1) * (0.6 + 0.5 * thickness[x])) for x in places]
    plants.spruces(canvas, palette, trees, nearness)


def _peaks(canvas: Canvas, palette: Palette, foot: float, height: float, nearness: float) -> None:
    random, crags = canvas.random, canvas.wave(46, 3)
    summits = [(x + random.uniform(-90, 90), height * random.uniform(0.5, 1)) for x in range(0, 1700, 290)]
    for x, tall in sorted(summits, key=lambda summit: -summit[1]):
        rock = below(line := foot - tall + np.abs(XS[0] - x) ** 0.93 * 1.15 + 9 * crags)
        rock = Stencil(0, rock.top, rock.alpha[: int(foot) + 60 - rock.top])
        down = rock.ys - line.min()
        colour = palette.wood(nearness)
        canvas.paint(rock, colour)
        snowline = tall * 0.3 + 24 * np.roll(crags, int(x)) + 12 * canvas.wash[rock.box]
        canvas.paint(
            rock.times(ramp(down, snowline + 2, snowline)), mix(palette.horizon, MOONLIGHT, 0.4), 0.7
        )
        ridge = x + down * 0.22 + 9 * np.sin(down / 17) + 14 * np.sin(down / 43)
        canvas.paint(rock.times(ramp(rock.xs, ridge, ridge + 2)), mix(colour, palette.zenith, 0.45), 0.5)
        canvas.dry_brush(rock.times(ramp(rock.ys, foot - height * 0.55, foot + 10)), palette.haze, 0.85)


def _shore(canvas: Canvas, palette: Palette, place: Place, waterline: float) -> None:
    if place == "lake":
        line = waterline - 16 + 9 * canvas.wave(260)
        _wood(canvas, palette, line, 90, 85, 0.45)
        x, name, size = 0.42 * WIDTH, "cottage", 80
    else:
        line = waterline + 6 - 52 * np.exp(-(((XS[0] - 0.4 * WIDTH) / 130) ** 2)) + 5 * canvas.wave(40)
        x, name, size = 0.4 * WIDTH, "lighthouse", 150
    hill(canvas, palette, line, palette.field(0.4) if palette.snowy else palette.wood(0.5), mist=0.1)
    home(canvas, palette, name, Pose(x, line[int(x)] + 9, size))


def _water(canvas: Canvas, palette: Palette, top: int, light_x: float, *, rough: bool) -> None:
    """Paint water that mirrors all that is painted so far."""
    random, down = canvas.random, np.arange(HEIGHT - top)[:, None]
    ripple = canvas.noise(90, 3.5, 2)[top:] * (2 + down * (0.1 if rough else 0.045))
    rows = np.clip(top - 1 - down * 1.5 + ripple * 0.6, 0, top - 1).astype(int)
    mirrored = canvas.pixels[rows, np.clip(XS + ripple * 2, 0, WIDTH - 1).astype(int)]
    water = below(np.full(WIDTH, top, np.float32))
    canvas.pixels[top:] = mirrored
    deep = mix(palette.middle, palette.shadow, 0.35)
    canvas.paint(water.times(0.22 + 0.5 * ramp(water.ys, top, HEIGHT)), deep)
    glints, swell = Pen(), Pen()
    for number in range(520):
        depth = random.random() ** 1.6 * (HEIGHT - top)
        x = random.gauss(light_x, 26 + depth * 0.3) if number % 3 == 0 else random.uniform(0, WIDTH)
        stroke = leaf(x - 20, top + 2 + depth, random.uniform(12, 46) + depth * 0.14, np.pi / 2, 0.035)
        (swell if number % 3 else glints).fill(stroke)
    canvas.shine(swell.cut(), palette.horizon, 0.3 if rough else 0.12)
    canvas.shine(glints.cut(), MOONLIGHT, 0.55)


def _fence(canvas: Canvas, palette: Palette, line: Array) -> None:
    """Paint a Nordic fence of slanting poles between pairs of stakes."""
    pen = Pen()
    for x in range(int(WIDTH * 0.4), WIDTH, 22):
        pen.line([(x, line[x]), (x + 78, line[x] - 34)], 2.6)
        for stake in (x, x + 5) if x // 22 % 3 == 0 else ():
            pen.line([(stake, line[x] + 4), (stake, line[x] - canvas.random.uniform(44, 58))], 2.2)
    canvas.paint(pen.cut(), palette.wood(0.72))
