"""The weather, painted over the land: the day's own where it is known, and otherwise the season's."""

from tomte.gallery.painting import sky
from tomte.gallery.painting.canvas import (
    HEIGHT,
    WIDTH,
    YS,
    Canvas,
    Pen,
    Point,
    Stencil,
    curve,
    leaf,
    mix,
    ramp,
)
from tomte.gallery.painting.palette import FLAME, MOONLIGHT, Palette
from tomte.gallery.scene import Scene


def overcast(canvas: Canvas, palette: Palette, horizon: float, *, has_lightning: bool) -> None:
    """A cover of cloud, which hides the stars and most of the moon."""
    random, grey = canvas.random, mix(palette.middle, palette.haze, 0.35)
    cover = (0.9 + 0.08 * canvas.noise(420, 130, 4)).clip(0, 1) * ramp(YS, horizon, horizon * 0.55)
    canvas.paint(Stencil(0, 0, cover), mix(grey, palette.zenith, 0.35))
    for _ in range(14):
        x, y = random.uniform(0, WIDTH), random.uniform(70, horizon * 0.6)
        sky.cloud(canvas, palette, x, y, random.uniform(380, 720))
    if has_lightning:
        x = random.uniform(0.25, 0.4) * WIDTH
        fork = [(x + random.uniform(-38, 38), y) for y in range(170, int(horizon), 55)]
        canvas.glow(x, 260, 420, MOONLIGHT, 0.35)
        canvas.shine(Pen().line(fork, 4).cut(), MOONLIGHT)


def paint(canvas: Canvas, palette: Palette, scene: Scene) -> None:
    spots = [(canvas.random.uniform(0, WIDTH), canvas.random.uniform(0, HEIGHT)) for _ in range(520)]
    match scene.weather:
        case "snow":
            _snow(canvas, spots, size=1.5)
        case "rain" | "thunder":
            _rain(canvas, palette, spots, strength=1.7)
        case "fog":
            _fog(canvas, palette)
        case "wind":
            _wind(canvas, palette, spots)
        case None if palette.snowy:
            _snow(canvas, spots if scene.sky in ("clouds", "moon") else spots[:110], size=1)
        case None if scene.sky == "clouds":
            _rain(canvas, palette, spots, strength=1)
        case _ if scene.season == "summer":
            _fireflies(canvas, spots[:46])
        case _ if not palette.bare:
            _leaves(canvas, palette, spots[:42])


def _snow(canvas: Canvas, spots: list[Point], size: float) -> None:
    far, near = Pen(), Pen()
    for number, (x, y) in enumerate(spots):
        (far if number % 14 else near).dot(
            x, y, canvas.random.uniform(1, 2.4) * size * (1 if number % 14 else 2.4)
        )
    canvas.shine(far.cut(), MOONLIGHT, 0.7)
    canvas.shine(near.cut().blurred(2.5), MOONLIGHT, 0.6)


def _rain(canvas: Canvas, palette: Palette, spots: list[Point], strength: float) -> None:
    pen = Pen()
    for x, y in spots:
        pen.line([(x, y), (x - 5 * strength, y + canvas.random.uniform(14, 30) * strength)], 0.9 * strength)
    canvas.shine(pen.cut(), palette.horizon, 0.3 * strength)


def _fog(canvas: Canvas, palette: Palette) -> None:
    """Thickest in the valley, so that the figures stand out of it."""
    band = ramp(YS, 260, 640) * ramp(YS, 900, 680) * (0.6 + 0.2 * canvas.noise(520, 70, 4))
    canvas.paint(Stencil(0, 0, band.clip(0, 1)), mix(palette.haze, MOONLIGHT, 0.35))


def _wind(canvas: Canvas, palette: Palette, spots: list[Point]) -> None:
    pen = Pen()
    for x, y in ((x, y * 0.7) for x, y in spots[:22]):
        pen.line(curve((x - 150, y), (x - 40, y - 34), (x + 40, y + 30), (x + 170, y - 14)), 1.6)
    canvas.shine(pen.cut(), MOONLIGHT, 0.35)
    _leaves(canvas, palette, spots[22:110])


def _fireflies(canvas: Canvas, spots: list[Point]) -> None:
    pen = Pen()
    for x, y in spots:
        canvas.glow(x, 640 + y * 0.32, canvas.random.uniform(10, 24), FLAME, 0.6)
        pen.dot(x, 640 + y * 0.32, 1.7)
    canvas.shine(pen.cut(), FLAME)


def _leaves(canvas: Canvas, palette: Palette, spots: list[Point]) -> None:
    random, pen = canvas.random, Pen()
    for x, y in spots:
        pen.fill(leaf(x, 250 + y * 0.7, random.uniform(7, 15), random.uniform(0, 6), 0.5))
    canvas.paint(pen.cut(), palette.by_night(palette.leaves, 0.75), 0.9)
