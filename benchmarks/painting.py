"""What a dream's picture costs the painter's process, and the process that waits for it.

Usage: python -m benchmarks.painting [--pictures N] [--out FOLDER]
"""

import argparse
import asyncio
import json
import resource
import time
from pathlib import Path
from random import Random
from typing import get_args

from tomte.gallery.painter import paint
from tomte.gallery.scene import MAX_MOTIFS, SYMBOLS, Mood, Motif, Place, Scene, Season, Sky, Subject


def scene(number: int) -> Scene:
    """Each choice comes in its turn."""
    motifs = tuple(map(Motif, Random(number).sample(SYMBOLS, MAX_MOTIFS)))
    subject, place, season, sky = (
        options[number % len(options)] for options in map(get_args, (Subject, Place, Season, Sky))
    )
    return Scene(motifs, subject, place, season, sky, Random(number).choice(get_args(Mood)), number)


def main(count: int, folder: Path | None) -> None:
    before, began, sizes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time(), []
    for number in range(count):
        sizes.append(len(jpeg := asyncio.run(paint(scene(number)))))
        if folder:
            (folder / f"{number}.jpg").write_bytes(jpeg)
    painter = resource.getrusage(resource.RUSAGE_CHILDREN)
    figures = {
        "painter_cpu_s": (painter.ru_utime + painter.ru_stime) / count,
        "painter_peak_mb": painter.ru_maxrss / 1024,
        "caller_cpu_ms": (time.process_time() - began) * 1000 / count,
        "caller_growth_mb": (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024,
        "jpeg_kb": sum(sizes) / count / 1000,
    }
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=12)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    main(arguments.pictures, arguments.out)
