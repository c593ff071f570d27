"""How many of a camera's triggers the comparison of frames spares the model, and whether parcels get through.

python -m benchmarks.scenes [--triggers N] [--seed N]

Each scene is generated and static. Over one day its light drifts in brightness, colour, direction and
contrast, the sensor's noise grows as it darkens, and a clock ticks in a corner. Every frame is compressed.
At each trigger the same frame is also tried with a parcel in it. The peer is the usual motion detector: a
blurred difference of grey levels, with a threshold and a least area.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageDraw, ImageFilter

from tomte.cameras import scene_change
from tomte.llm.picture import bounded

Pixels = npt.NDArray[np.float32]

WIDTH, HEIGHT = 640, 360
PARCEL_WIDTHS, PARCEL_HEIGHTS = (40, 90), (30, 60)  # pixels: 0.5 to 2.3 % of the frame
PARCEL_COLOURS = ((176, 132, 84), (150, 110, 70), (205, 170, 120), (232, 230, 224), (70, 72, 78))
SHADED = 0.7  # its front, against its top
PEER_LEVELS, PEER_AREA = 25, 600


def scene(dice: np.random.Generator) -> Pixels:
    """A wall with a door and other shapes, above paving, all with a grain of their own."""

    def colour() -> tuple[int, ...]:
        return tuple(np.clip(dice.integers(50, 200) + dice.integers(-35, 35, 3), 0, 255).tolist())

    picture = Image.new("RGB", (WIDTH, HEIGHT), colour())
    canvas = ImageDraw.Draw(picture)
    canvas.rectangle((0, 230, WIDTH, HEIGHT), colour())
    for joint in range(-200, WIDTH + 200, 45):
        canvas.line((joint, 230, 1.6 * joint - 190, HEIGHT), (60, 58, 55), 2)
    for _ in range(12):
        left, top = dice.integers(0, WIDTH - 60), dice.integers(0, 200)
        box = np.array([left, top, left + dice.integers(30, 140), top + dice.integers(30, 160)]).tolist()
        (canvas.ellipse if dice.random() < 0.3 else canvas.rectangle)(box, colour())
    grain = np.kron(dice.normal(1, 0.07, (HEIGHT // 4, WIDTH // 4, 1)), np.ones((4, 4, 1)))
    return np.asarray(np.asarray(picture) * grain, np.float32)


def with_parcel(pixels: Pixels, dice: np.random.Generator) -> Pixels:
    """Anywhere, whatever is behind it."""
    width, height = dice.integers(*PARCEL_WIDTHS), dice.integers(*PARCEL_HEIGHTS)
    left, top = dice.integers(0, WIDTH - width), dice.integers(40, HEIGHT - height)
    placed, colour = pixels.copy(), np.array(PARCEL_COLOURS[dice.integers(len(PARCEL_COLOURS))])
    placed[top : top + height, left : left + width] = colour * SHADED
    placed[top : top + height // 3, left : left + width] = colour
    return placed


def photograph(pixels: Pixels, day: float, cloud: float, dice: np.random.Generator) -> bytes:
    """`day` runs from dawn at 0 to dusk at 1."""
    sun = np.sin(np.pi * day)
    slant = 1 + 0.25 * np.cos(np.pi * day) * np.linspace(-1, 1, WIDTH)[None, :, None]
    light = (0.35 + 0.75 * sun) * cloud * slant * np.array([1.12 - 0.12 * sun, 1, 0.82 + 0.18 * sun])
    exposed = 255 * (pixels * light.astype(np.float32) / 255) ** np.float32(0.9 + 0.15 * sun)
    noisy = exposed + dice.standard_normal(pixels.shape, np.float32) * np.float32(12 - 8 * sun)
    picture = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    clock = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(3600 * (6 + 14 * day)))
    ImageDraw.Draw(picture).text((12, 10), clock, "white", font_size=16)
    picture.save(jpeg := BytesIO(), "JPEG", quality=70)
    return bounded(jpeg.getvalue())


def _grey(jpeg: bytes) -> Pixels:
    return np.asarray(Image.open(BytesIO(jpeg)).convert("L").filter(ImageFilter.GaussianBlur(3)), np.float32)


def _moved(before: Pixels | None, now: Pixels) -> bool:
    return before is None or bool((np.abs(now - before) > PEER_LEVELS).sum() >= PEER_AREA)


@dataclass
class Tally:
    """As in the daemon, each frame is compared with the last that went to the model."""

    name: str
    read: Callable[[bytes], Pixels]
    differs: Callable[[Pixels | None, Pixels], bool]
    reference: Pixels | None = None
    calls: int = 0
    parcels: int = 0
    seconds: float = 0.0

    def trigger(self, empty: bytes, parcel: bytes) -> None:
        self.parcels += self.differs(self.reference, self.read(parcel))
        began = time.process_time()
        if self.differs(self.reference, now := self.read(empty)):
            self.reference, self.calls = now, self.calls + 1
        self.seconds += time.process_time() - began


def measure(triggers: int, seed: int) -> list[Tally]:
    dice = np.random.default_rng(seed)
    still, cloud = scene(dice), 1.0
    tallies = [
        Tally("Tomte", scene_change.cells, scene_change.has_changed),
        Tally("Difference of greys", _grey, _moved),
    ]
    for day in np.linspace(0, 1, triggers).tolist():
        cloud = float(np.clip(cloud + dice.normal(0, 0.03), 0.7, 1.1))
        frames = [photograph(pixels, day, cloud, dice) for pixels in (still, with_parcel(still, dice))]
        for tally in tallies:
            tally.trigger(*frames)
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triggers", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for tally in measure(options.triggers, options.seed):
        print(
            f"{tally.name}: {1 - tally.calls / options.triggers:.1%} of {options.triggers} triggers cost no"
            f" call; {tally.parcels} of {options.triggers} parcels got through;"
            f" {1000 * tally.seconds / options.triggers:.1f} ms a frame"
        )


if __name__ == "__main__":
    main()
