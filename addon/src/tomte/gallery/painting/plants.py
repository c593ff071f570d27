"""Paint spruces, birches and the plants of the foreground."""

from collections.abc import Iterable

import numpy as np

from tomte.gallery.painting.canvas import (
    HEIGHT,
    WIDTH,
    Array,
    Canvas,
    Pen,
    Point,
    curve,
    leaf,
    mix,
    ramp,
    rgb,
)
from tomte.gallery.painting.palette import MOONLIGHT, Palette

Tree = tuple[float, float, float]  # the foot, and the height


def spruces(canvas: Canvas, palette: Palette, trees: Iterable[Tree], nearness: float) -> None:
    random, wood, snow = canvas.random, Pen(), Pen()
    for x, y, height in trees:
        tiers, spread = int(np.clip(height / 17, 4, 15)), height * random.uniform(0.17, 0.22)
        step, lean = height * 0.9 / tiers, random.uniform(-0.03, 0.03) * height
        wood.fill([(x - height / 55, y + 12), (x + lean, y - height), (x + height / 55, y + 12)])
        for tier in range(1, tiers + 1):
            middle, hem = x + lean * (1 - tier / tiers), y - height + step * (tier + 0.3)
            for side in (-1, 1):
                reach = side * spread * (tier / tiers) ** 0.85 * random.uniform(0.85, 1.12)
                top, tip = (
                    (middle, hem - step * 1.7),
                    (middle + reach, hem + random.uniform(-0.2, 0.1) * step),
                )
                back = curve(top, (middle + reach * 0.3, hem - step * 0.35), tip, steps=7)
                wood.fill([*back, *_fringe(canvas, tip, (middle, hem), step)])
                if height > 60:
                    snow.fill(
                        [*back[2:], *curve(tip, (middle + reach * 0.3, hem + step * 0.1), back[2], steps=6)]
                    )
    stencil = wood.cut()
    canvas.paint(stencil, palette.wood(nearness))
    light = palette.field(0.7) if palette.snowy else mix(palette.wood(nearness), palette.far, 0.4)
    canvas.dry_brush(snow.cut().times(0.85), light, 0.9)
    canvas.shine(stencil.rim(1, -1), palette.horizon, 0.16)


def birch(canvas: Canvas, palette: Palette, tree: Tree, lean: float, light: float) -> None:
    """Paint a birch with hanging twigs, and leaves, blossom or frost."""
    random, (x, y, height) = canvas.random, tree
    spine = curve((x, y), (x - lean * 0.5, y - height * 0.45), (x + lean, y - height), steps=40)
    girth = np.linspace(height / 48, height / 300, len(spine))
    sides = [[(a + side * g, b) for (a, b), g in zip(spine, girth, strict=True)] for side in (-1, 1)]
    twigs, marks, foliage = Pen(), Pen(), [Pen(), Pen(), Pen()]
    for number, (a, b) in enumerate(spine[21::2]):
        reach = (-1) ** number * height * random.uniform(0.16, 0.3) * (1 - number / 18)
        rise = abs(reach) * random.uniform(0.5, 0.9)
        bough = curve((a, b), (a + reach * 0.4, b - rise * 1.2), (a + reach, b - rise * 0.7), steps=10)
        twigs.line(bough, height / 330)
        for c, d in bough[3:]:
            drop = height * random.uniform(0.04, 0.15)
            twig = curve((c, d), (c + reach * 0.09, d + drop * 0.2), (c + reach * 0.08, d + drop), steps=7)
            twigs.line(twig, 0.8)
            for e, f in twig:
                size = height / (120 if palette.bare else 52) * random.uniform(0.7, 1.3)
                random.choice(foliage).fill(leaf(e, f, size, np.pi + random.uniform(-1.3, 1.3), 0.55))
    for number in random.sample(range(36), 27):
        (a, b), length = sides[side := random.randrange(2)][number], girth[number] * random.uniform(0.7, 1.6)
        marks.fill(leaf(a, b + random.uniform(-6, 6), length, np.pi / 2 * (1 - 2 * side), 0.25))
    canvas.paint(twigs.cut(), palette.wood(0.85))
    trunk = Pen().fill([*sides[0], *sides[1][::-1]]).cut(12)
    canvas.paint(trunk, palette.by_night(rgb("f1ece2"), light))
    canvas.dry_brush(
        trunk.rim(-int(height / 70) - 1, 0).blurred(3).times(trunk.alpha), palette.wood(0.7), 0.8
    )
    canvas.paint(marks.cut(), palette.shadow, 0.85)
    for pen, share in zip(foliage, (0.4, 1, 1.7), strict=True):
        canvas.paint(pen.cut(), palette.by_night(palette.leaves, light * share), 0.95)


def meadow(canvas: Canvas, palette: Palette, ground: Array) -> None:
    """Grass and small flowers on the near hill, or the glitter of its snow."""
    random, blades, petals = canvas.random, Pen(), Pen()
    for _ in range(130 if palette.bare else 900):
        x = random.uniform(0, WIDTH - 1)
        y = ground[int(x)] + 4 + 230 * random.random() ** 1.7
        size = 1 + (y - ground[int(x)]) / 130
        if palette.snowy:
            petals.dot(x, y, random.uniform(0.6, 1.3))
            continue
        for _ in range(3):
            blades.fill(leaf(x, y, size * random.uniform(7, 17), random.uniform(-0.6, 0.6), 0.1))
        for turn in range(5 if random.random() < 0.13 and not palette.bare else 0):
            petals.fill(leaf(x, y - 13 * size, 3.6 * size, turn * 1.257, 0.7))
    canvas.paint(blades.cut(), mix(palette.field(1), palette.by_night(palette.ground, 0.6), 0.6), 0.8)
    canvas.paint(petals.cut(), MOONLIGHT if palette.snowy else palette.by_night(palette.flowers, 0.62))


def border(canvas: Canvas, palette: Palette) -> None:
    """Ferns, cow parsley and berries along the bottom edge, tallest in the corners."""
    random, dark, pale, berries = canvas.random, Pen(), Pen(), Pen()
    for x in np.linspace(10, WIDTH - 10, 30 if palette.bare else 58):
        x += random.uniform(-22, 22)
        height = (62 + 190 * abs(2 * x / WIDTH - 1) ** 3) * random.uniform(0.5, 1.35)
        bend = height * (random.uniform(-0.3, 0.3) + 0.5 * (0.5 - x / WIDTH))
        stem = curve((x, HEIGHT), (x, HEIGHT - height * 0.7), (x + bend, HEIGHT - height), steps=13)
        dark.line(stem, 2)
        kind = random.choice(
            ("parsley", "berries") if palette.bare else ("parsley", "berries", "fern", "fern")
        )
        if kind == "parsley":
            _umbel(dark, pale, stem[-1], height * 0.15, bend / height)
            continue
        for number, (a, b) in enumerate(stem[3:]):
            if kind == "fern":
                for side in (-1, 1):
                    dark.fill(leaf(a, b, height * (0.22 - number * 0.017), side * 1.1 + bend / height, 0.2))
            elif number < 7:
                dark.fill(leaf(a, b, height * 0.15, (-1) ** number * 0.9, 0.36))
            else:
                berries.dot(a + random.uniform(-8, 8), b + random.uniform(-5, 5), 2 + height / 80)
    stems = dark.cut()
    canvas.paint(
        stems, mix(palette.shadow, palette.wood(0.8), ramp(stems.ys, HEIGHT, HEIGHT - 260)[..., None])
    )
    canvas.shine(stems.rim(1, -1), palette.horizon, 0.2)
    canvas.paint(pale.cut(), palette.by_night(MOONLIGHT, 0.65))
    canvas.paint(berries.cut(), palette.by_night(palette.flowers, 0.75))


def _umbel(stems: Pen, blossom: Pen, top: Point, size: float, lean: float) -> None:
    for angle in np.linspace(-1.1, 1.1, 7) + lean:
        x, y = top[0] + size * np.sin(angle), top[1] - size * np.cos(angle)
        stems.line([top, (x, y)], 1.1)
        for aside in (-1, 0, 1):
            blossom.dot(x + aside * size * 0.11, y - (1 - abs(aside)) * size * 0.09, 0.7 + size / 26)


def _fringe(canvas: Canvas, tip: Point, trunk: Point, step: float) -> list[Point]:
    """The needles that hang under a bough."""
    under = curve(tip, ((tip[0] + trunk[0]) / 2, trunk[1] + step * 0.4), trunk, steps=int(4 + step / 4))
    return [(x, y + n % 2 * step * canvas.random.uniform(0.05, 0.3)) for n, (x, y) in enumerate(under)]
