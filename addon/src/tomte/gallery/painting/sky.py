"""The sky: its wash, the stars, and the night's one great light."""

import numpy as np

from tomte.gallery.painting.canvas import WIDTH, XS, YS, Canvas, Pen, Point, Stencil, curve, mix, ramp, rgb
from tomte.gallery.painting.palette import FLAME, MOONLIGHT, Palette
from tomte.gallery.scene import Sky


def paint(canvas: Canvas, palette: Palette, sky: Sky, horizon: float, moon: Point, radius: float) -> None:
    height = YS / horizon + 0.03 * canvas.wash + 0.012 * canvas.tooth - 0.1 * ((XS - moon[0]) / WIDTH) ** 2
    upper = mix(palette.zenith, palette.middle, ramp(height, -0.1, 0.65)[..., None])
    dusk = ramp(height, 0.4, 1.25 if sky in ("aurora", "stars") else 1.0)
    canvas.pixels[:] = mix(upper, palette.horizon, dusk[..., None])
    _currents(canvas, palette, moon, horizon)
    _stars(canvas, horizon, 900 if sky in ("aurora", "stars") else 420)
    match sky:
        case "aurora":
            _aurora(canvas, horizon)
        case "stars":
            _milky_way(canvas, palette, horizon)
        case _:
            _moon(canvas, palette, moon, radius, crescent=sky == "crescent")
    for _ in range({"clouds": 6, "moon": 2, "crescent": 2}.get(sky, 0)):
        x = canvas.random.uniform(0, WIDTH)
        highest = 0.72 if x < WIDTH * 0.56 else 0.25  # the constellation needs a clear sky
        y = horizon * canvas.random.uniform(highest, 0.85)
        cloud(canvas, palette, x, y, canvas.random.uniform(260, 520))


def sparkle(canvas: Canvas, x: float, y: float, size: float) -> None:
    tips = [(x, y - size), (x + size * 0.75, y), (x, y + size), (x - size * 0.75, y)]
    outline = [point for n in range(4) for point in curve(tips[n - 1], (x, y), tips[n], steps=6)]
    canvas.glow(x, y, size * 2.6, FLAME, 0.4)
    canvas.shine(Pen().fill(outline).cut(), MOONLIGHT)


def _currents(canvas: Canvas, palette: Palette, centre: Point, horizon: float) -> None:
    """Brush strokes that circle the light."""
    random = canvas.random
    for colour, opacity in ((palette.horizon, 0.055), (palette.zenith, 0.09)):
        pen = Pen()
        for _ in range(420):
            x, y = random.uniform(0, WIDTH) - centre[0], random.uniform(0, horizon) - centre[1]
            reach = np.hypot(x, y) + 1
            share = np.linspace(0, 1, 9)
            turn = np.arctan2(y, x) + share * min(1.2, random.uniform(60, 190) / reach)
            swell = np.sin(share * np.pi) * random.uniform(1, 4)
            turn, far = np.r_[turn, turn[::-1]], reach + np.r_[swell, -swell]
            pen.fill(list(zip(centre[0] + far * np.cos(turn), centre[1] + far * np.sin(turn), strict=True)))
        canvas.dry_brush(
            (strokes := pen.cut()).times(0.7 * ramp(strokes.ys, horizon, 200)), colour, opacity * 1.5
        )


def _stars(canvas: Canvas, horizon: float, count: int) -> None:
    random, pen = canvas.random, Pen()
    for _ in range(count):
        pen.dot(random.uniform(0, WIDTH), random.uniform(0, horizon), 0.5 + 1.5 * random.random() ** 4)
    stars = pen.cut()
    canvas.shine(stars.times(ramp(stars.ys, horizon * 0.95, horizon * 0.1)), MOONLIGHT, 0.85)
    for _ in range(count // 45):
        sparkle(canvas, random.uniform(0, WIDTH), random.uniform(0, horizon * 0.6), random.uniform(4, 10))


def _moon(canvas: Canvas, palette: Palette, centre: Point, radius: float, *, crescent: bool) -> None:
    x, y = centre
    light = mix(palette.horizon, MOONLIGHT, 0.4)
    canvas.glow(x, y, radius * 2 + 330, light, 0.3 if crescent else 0.5)
    for ring in (26, 62, 112):
        canvas.shine(Pen().dot(x, y, radius + ring).cut(), light, 0.045)
    disc = Pen().dot(x, y, radius).cut()
    if crescent:
        bite = np.hypot(disc.xs - x - radius * 0.4, disc.ys - y + radius * 0.22)
        disc = disc.times(np.clip(bite - radius * 0.86, 0, 1))
    canvas.paint(disc, mix(MOONLIGHT, FLAME, 0.3))
    seas = ramp(canvas.noise(radius * 0.55, radius * 0.5, 4)[disc.box], -0.1, 0.8)
    canvas.dry_brush(disc.times(seas), mix(FLAME, palette.far, 0.3), 0.33)


def _aurora(canvas: Canvas, horizon: float) -> None:
    rows, slope = YS[: int(horizon)], canvas.random.uniform(0.1, 0.22)
    for level, strength in ((0.36, 0.6), (0.58, 0.95)):
        hem = horizon * level + 75 * canvas.wave(330, 2) - slope * (XS - WIDTH / 2)
        rays = 0.75 + 0.35 * canvas.wave(22, 3)
        above = (hem - rows) / (120 + 45 * canvas.wave(90, 3))
        curtain = np.exp(-np.abs(above)) * ramp(above, -0.22, 0.06) * rays * ramp(canvas.wave(420), -1.5, 0.3)
        canvas.shine(Stencil(0, 0, curtain), rgb("5cffb0"), strength)
        canvas.shine(Stencil(0, 0, np.exp(-((above - 1.5) ** 2)) * rays), rgb("c05ae0"), strength * 0.24)


def _milky_way(canvas: Canvas, palette: Palette, horizon: float) -> None:
    random, pen = canvas.random, Pen()
    start, slope = horizon * random.uniform(0.75, 0.95), -horizon / WIDTH * random.uniform(0.8, 1)
    dust = canvas.noise(110, 80, 5)
    across = (YS - start - slope * XS + 30 * dust) / 120
    band = np.exp(-(across**2)) * (0.8 + 0.2 * dust + 0.15 * canvas.tooth)
    canvas.shine(Stencil(0, 0, band), mix(palette.horizon, rgb("c9a8ff"), 0.5), 0.42)
    canvas.shine(Stencil(0, 0, band**4), FLAME, 0.3)
    for _ in range(2600):
        x = random.uniform(0, WIDTH)
        pen.dot(x, start + slope * x + random.gauss(0, 62), random.uniform(0.35, 1.1))
    canvas.shine(pen.cut(), MOONLIGHT, 0.8)
    x, y = random.uniform(0.42, 0.55) * WIDTH, random.uniform(120, 170)
    tail = Pen().fill(
        [*curve((x, y - 2), (x - 110, y - 70), (x - 260, y - 95)), (x - 120, y - 58), (x, y + 2)]
    )
    falling = tail.cut()
    canvas.shine(falling.times(ramp(falling.xs, x - 260, x)), MOONLIGHT, 0.8)
    sparkle(canvas, x, y, 15)


def cloud(canvas: Canvas, palette: Palette, x: float, y: float, length: float) -> None:
    pen = Pen()
    for share in np.linspace(-1, 1, 15):
        size = length * 0.1 * (1.12 - abs(share)) * canvas.random.uniform(0.6, 1.25)
        pen.dot(x + share * length * 0.4, y - size * 0.35, size + 5)
    shape = pen.line([(x - length * 0.55, y), (x + length * 0.55, y)], 9).cut()
    body = shape.times(ramp(shape.ys, y + 14, y - length * 0.07))
    canvas.dry_brush(body, mix(palette.middle, palette.horizon, 0.62), 0.8)
    canvas.shine(shape.rim(0, -5).blurred(1.5).times(body.alpha), MOONLIGHT, 0.4)
