"""The figures in figures.svg, painted solid or set among the stars.

Each is a group in a box of 100 by 100, with its feet at the bottom, facing right. A part is a circle, an
ellipse or a path of absolute M, L, Q, C and Z. The class `lit` shines, and `glow` is the light that it casts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

import numpy as np

from tomte.gallery.painting.canvas import Array, Canvas, Pen, Point, Stencil, curve, mix, ramp, rgb
from tomte.gallery.painting.palette import FLAME, LAMP, MOONLIGHT, Palette
from tomte.gallery.painting.sky import sparkle

STAR_GAP = 40


@dataclass(frozen=True)
class Pose:
    """Where the middle of a figure's feet is, and the height of its box."""

    x: float
    y: float
    size: float
    facing: int = 1
    tilt: float = 0

    def place(self, point: Point) -> Point:
        x, y = (point[0] - 50) * self.size / 100 * self.facing, (point[1] - 50) * self.size / 100
        sine, cosine = np.sin(self.tilt), np.cos(self.tilt)
        return self.x + x * cosine - y * sine, self.y - self.size / 2 + x * sine + y * cosine


@dataclass(frozen=True)
class FigurePart:
    """Outlines of one colour. With a width they are lines."""

    outlines: list[list[Point]]
    colour: Array
    width: float
    role: str

    def drawn(self, pen: Pen, pose: Pose) -> Pen:
        for outline in self.outlines:
            pen.line([pose.place(point) for point in outline], self.width * pose.size / 100)
        return pen


def paint(canvas: Canvas, palette: Palette, name: str, pose: Pose, light: float, haze: float = 0) -> None:
    parts = _figures()[name]
    whole = _silhouette(parts, pose)
    for part in parts:
        if not part.role:
            colour = mix(palette.by_night(part.colour, light), palette.haze, haze)
            canvas.paint(stencil := part.drawn(Pen(), pose).cut(pose.size / 12), colour)
            if not part.width:  # each part is rounded by a shadow of its own
                depth = max(1, int(min(pose.size / 22, np.sqrt(stencil.alpha.sum()) / 7)))
                shade = stencil.rim(depth, depth).blurred(depth * 0.7).times(stencil.alpha)
                canvas.dry_brush(shade, colour * mix(palette.far, colour, 0.3), 0.55)
    dusk = whole.times(ramp(whole.ys, pose.y - pose.size * 0.5, pose.y + pose.size * 0.25))
    canvas.dry_brush(dusk, mix(palette.shadow, palette.far, 0.5), 0.4)
    edge = max(1, int(pose.size / 130))
    canvas.shine(whole.rim(-edge, -edge), MOONLIGHT, 0.4)
    for part in parts:
        if part.role == "lit":
            canvas.paint(part.drawn(Pen(), pose).cut(), part.colour)
        elif part.role == "glow":
            ring = np.array([pose.place(point) for point in part.outlines[0]])
            x, y = ring.mean(0)
            canvas.glow(x, y, np.ptp(ring[:, 0]) / 2, LAMP, 0.8)


def constellation(canvas: Canvas, name: str, pose: Pose) -> None:
    """As on an old map of the heavens: a thread of gold, with stars along it."""
    parts = [part for part in _figures()[name] if part.role != "glow"]
    whole = _silhouette(parts, pose)
    thread = Stencil(whole.left, whole.top, np.zeros_like(whole.alpha))
    stars: list[Point] = []
    for part in parts:
        outlines = [[pose.place(point) for point in outline] for outline in part.outlines]
        line = Pen([(outline, 1.7) for outline in outlines]).cut()
        if not part.width:  # it hides the lines behind it
            thread.alpha[:] *= 1 - _within(part.drawn(Pen(), pose).cut(), whole)
        np.maximum(thread.alpha, _within(line, whole), out=thread.alpha)
        for x, y in (point for outline in outlines for point in outline[::2]):
            if all(np.hypot(x - a, y - b) > STAR_GAP for a, b in stars):
                stars.append((x, y))
    canvas.shine(whole.blurred(14), FLAME, 0.13)
    canvas.shine(thread.blurred(4), LAMP, 0.5)
    canvas.shine(thread, FLAME, 0.75)
    for x, y in stars:
        sparkle(canvas, x, y, canvas.random.uniform(5, 12))


def _within(stencil: Stencil, frame: Stencil) -> Array:
    sheet = np.zeros((frame.box[0].stop + stencil.box[0].stop, frame.box[1].stop + stencil.box[1].stop), "f")
    sheet[stencil.box] = stencil.alpha
    return sheet[frame.box]


def _silhouette(parts: list[FigurePart], pose: Pose) -> Stencil:
    pen = Pen()
    for part in parts:
        if part.role != "glow":
            part.drawn(pen, pose)
    return pen.cut(40)


@cache
def _figures() -> dict[str, list[FigurePart]]:
    sheet = ElementTree.fromstring((files("tomte.gallery.painting") / "figures.svg").read_text("utf-8"))
    return {group.attrib["id"]: [_part(each.attrib) for each in group] for group in sheet if len(group)}


def _part(shape: dict[str, str]) -> FigurePart:
    if "d" in shape:
        outlines = list(_path(shape["d"]))
    else:
        x, y = float(shape["cx"]), float(shape["cy"])
        across, down = (float(shape.get(name) or shape["r"]) for name in ("rx", "ry"))
        outlines = [[(x + across * np.cos(a), y + down * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 61)]]
    colour = rgb(shape.get("stroke") or shape.get("fill", "#000000"))
    return FigurePart(outlines, colour, float(shape.get("stroke-width", 0)), shape.get("class", ""))


def _path(path: str) -> Iterator[list[Point]]:
    for piece in path.split("M")[1:]:
        outline: list[Point] = []
        for command, arguments in re.findall(r"([LQCZ])([^LQCZ]*)", f"L{piece}"):
            numbers = [float(number) for number in arguments.split()]
            points = list(zip(numbers[::2], numbers[1::2], strict=True)) or outline[:1]
            outline += curve(outline[-1], *points)[1:] if command in "QC" else points
        yield outline
