"""The canvas and its operations: cut a stencil, paint through it, and add light."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

WIDTH, HEIGHT = 1500, 1000
FINENESS = 3  # a stencil is cut this much larger, for smooth edges

Array = NDArray[np.float32]
Point = tuple[float, float]

XS: Array = np.arange(WIDTH, dtype=np.float32)[None, :]
YS: Array = np.arange(HEIGHT, dtype=np.float32)[:, None]


def rgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code.removeprefix("#"))), np.float32) / np.float32(255)


def mix(one: Array, other: Array, share: float | Array) -> Array:
    return (one + (other - one) * share).astype(np.float32, copy=False)


def ramp(values: Array, start: float | Array, end: float | Array) -> Array:
    """0 at the start and 1 at the end, smoothly."""
    share = np.clip((values - start) / (end - start), 0, 1).astype(np.float32, copy=False)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Stencil:
    """An alpha mask over a box of the canvas."""

    left: int
    top: int
    alpha: Array

    @property
    def box(self) -> tuple[slice, slice]:
        height, width = self.alpha.shape
        return slice(self.top, self.top + height), slice(self.left, self.left + width)

    @property
    def xs(self) -> Array:
        return XS[:, self.box[1]]

    @property
    def ys(self) -> Array:
        return YS[self.box[0]]

    def times(self, share: float | Array) -> "Stencil":
        return Stencil(self.left, self.top, (self.alpha * share).astype(np.float32, copy=False))

    def blurred(self, radius: float) -> "Stencil":
        image = Image.fromarray((self.alpha * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(radius))
        return Stencil(self.left, self.top, np.asarray(image, np.float32) / np.float32(255))

    def rim(self, right: int, down: int) -> "Stencil":
        """The edge that a light from this side would catch."""
        reach, (height, width) = max(abs(right), abs(down)), self.alpha.shape
        padded = np.pad(self.alpha, reach, mode="edge") if self.alpha.size else self.alpha
        return self.times(1 - padded[reach + down :, reach + right :][:height, :width])


@dataclass
class Pen:
    """Collects outlines, to cut them as one stencil."""

    strokes: list[tuple[Sequence[Point], float]] = field(default_factory=list)  # a width of 0 fills

    def fill(self, points: Sequence[Point]) -> "Pen":
        return self.line(points, 0)

    def line(self, points: Sequence[Point], width: float) -> "Pen":
        self.strokes.append((points, width))
        return self

    def dot(self, x: float, y: float, radius: float) -> "Pen":
        return self.line([(x, y)], 2 * radius)

    def cut(self, margin: float = 4) -> Stencil:
        if not self.strokes:
            return Stencil(0, 0, np.zeros((0, 0), np.float32))
        every = np.concatenate([points for points, _ in self.strokes])
        margin += max(width for _, width in self.strokes)
        left, top = map(int, np.clip(every.min(0) - margin, 0, (WIDTH - 1, HEIGHT - 1)))
        right, bottom = map(int, np.clip(every.max(0) + margin, (left + 1, top + 1), (WIDTH, HEIGHT)))
        image = Image.new("L", ((right - left) * FINENESS, (bottom - top) * FINENESS))
        draw = ImageDraw.Draw(image)
        for points, width in self.strokes:
            fine = [((x - left) * FINENESS, (y - top) * FINENESS) for x, y in points]
            if not width:
                draw.polygon(fine, 255)
                continue
            draw.line(fine, 255, max(1, round(width * FINENESS)))
            for point in fine if width > 2 else (fine[0], fine[-1]):
                draw.circle(point, width * FINENESS / 2, 255)
        return Stencil(left, top, np.asarray(image.reduce(FINENESS), np.float32) / np.float32(255))


class Canvas:
    """The image being painted.

    Colours run from 0 to 1. All chance comes from the seed, so a scene always gives one picture.
    """

    def __init__(self, seed: int) -> None:
        self.random, self._numbers = Random(seed), np.random.default_rng(abs(seed))
        self.pixels: Array = np.zeros((HEIGHT, WIDTH, 3), np.float32)
        self.tooth = self.noise(2.2, 2.2, octaves=1)  # the paper, where a dry brush skips
        self.wash = self.noise(190, 90, octaves=5)  # where the pigment pools
        self._gouache = 1 + 0.05 * self.wash + 0.022 * self.noise(46, 4, octaves=2) + 0.018 * self.tooth

    def noise(self, across: float, down: float, octaves: int = 3, rows: int = HEIGHT) -> Array:
        """A field of noise, mostly within ±1, with blots of about this size."""
        total = np.zeros((rows, WIDTH), np.float32)
        for octave in range(octaves):
            shape = int(rows / down * 2**octave) + 2, int(WIDTH / across * 2**octave) + 2
            coarse = Image.fromarray(self._numbers.standard_normal(shape, np.float32))
            total += np.asarray(coarse.resize((WIDTH, rows), Image.Resampling.BICUBIC)) * 0.6 ** (octave + 1)
        return total

    def wave(self, length: float, octaves: int = 2) -> Array:
        """One row of noise."""
        row: Array = self.noise(length, 1000, octaves, rows=1)[0]
        row /= np.abs(row).max()
        return row

    def paint(self, stencil: Stencil, colour: Array, opacity: float = 1) -> None:
        under = self.pixels[stencil.box]
        under += (colour * self._gouache[stencil.box][..., None] - under) * (stencil.alpha * opacity)[
            ..., None
        ]

    def dry_brush(self, stencil: Stencil, colour: Array, opacity: float = 1) -> None:
        """Where the stencil is faint, the paint only catches on the paper's tooth."""
        caught = stencil.alpha * (1 + (1 - stencil.alpha) * self.tooth[stencil.box] * 0.9)
        self.paint(Stencil(stencil.left, stencil.top, np.clip(caught, 0, 1)), colour, opacity)

    def shine(self, stencil: Stencil, colour: Array, strength: float = 1) -> None:
        under = self.pixels[stencil.box]
        under += (1 - under) * colour * np.clip(stencil.alpha * strength, 0, 1)[..., None]

    def glow(self, x: float, y: float, radius: float, colour: Array, strength: float) -> None:
        pool = spot(x, y, radius, radius)
        self.shine(pool.times(pool.alpha * (1 + 0.12 * self.tooth[pool.box])), colour, strength)


def spot(x: float, y: float, across: float, down: float) -> Stencil:
    """An oval that fades from its middle."""
    left, top = max(0, int(x - across)), max(0, int(y - down))
    xs, ys = XS[:, left : max(0, int(x + across))], YS[top : max(0, int(y + down))]
    return Stencil(left, top, ramp(np.hypot((xs - x) / across, (ys - y) / down), 1, -0.25))


def below(line: Array) -> Stencil:
    """A stencil of all that lies under a line across the canvas."""
    top = max(0, int(line.min()) - 8)
    return Stencil(0, top, np.clip(YS[top:] - line, 0, 1).astype(np.float32))


def curve(*controls: Point, steps: int = 14) -> list[Point]:
    """A Bézier curve."""
    share = np.linspace(0, 1, steps)[:, None, None]
    points = np.array(controls, float)[None]
    while points.shape[1] > 1:
        points = points[:, :-1] * (1 - share) + points[:, 1:] * share
    return [(x, y) for x, y in points[:, 0].tolist()]


def leaf(x: float, y: float, length: float, angle: float, plump: float = 0.3) -> list[Point]:
    """Outline a leaf that grows from the point; an angle of 0 is straight up."""
    along, aside = (length * np.sin(angle), -length * np.cos(angle)), (np.cos(angle), np.sin(angle))
    tip, middle = (x + along[0], y + along[1]), (x + along[0] * 0.45, y + along[1] * 0.45)
    sides = [(middle[0] + aside[0] * s, middle[1] + aside[1] * s) for s in (length * plump, -length * plump)]
    return [*curve((x, y), sides[0], tip, steps=6), *curve(tip, sides[1], (x, y), steps=6)]
