"""Measure what the vision model makes of real photographs, through the cameras' own code.

Usage: script/with-model .venv/bin/python -m benchmarks.seeing FOLDER [--part tuning]

FOLDER is skimage/data, of the package scikit-image. The labels are model-labelled. None of these
photographs is from a door camera, and none has a parcel.
"""

import argparse
import asyncio
import time
from pathlib import Path

import aiohttp

from benchmarks.real_model import chosen_settings
from tomte.app import connect_models
from tomte.cameras import describing
from tomte.llm.picture import bounded
from tomte.protocol import CameraInfo

CAMERA = CameraInfo("camera.porch", "Porch")
# What each shows, of a person, a parcel, a vehicle and an animal.
PHOTOGRAPHS: dict[str, dict[str, set[str]]] = {
    "tuning": {"chelsea.png": {"animal"}, "camera.png": {"person"}, "brick.png": set()},
    "held-out": {
        "astronaut.png": {"person"},
        "motorcycle_left.png": {"vehicle"},
        "horse.png": {"animal"},
        "coffee.png": set(),
        "grass.png": set(),
        "gravel.png": set(),
        "coins.png": set(),
        "clock_motion.png": set(),
        "page.png": set(),
    },
}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=[*PHOTOGRAPHS], default="held-out")
    options, right, false_alarms = parser.parse_args(), 0, 0
    photographs, began = PHOTOGRAPHS[options.part], time.monotonic()
    async with aiohttp.ClientSession() as session:
        vision = connect_models(chosen_settings(), session).vision
        assert vision, "TOMTE_VISION_MODEL is not set"
        for name, wanted in photographs.items():
            jpeg = bounded((options.folder / name).read_bytes())
            seen = await describing.see(vision, jpeg, CAMERA, "en", "background")
            right += (is_right := set(seen.things) == wanted)
            false_alarms += seen.matters and seen.is_sure and "person" not in wanted
            print(f"{'ok' if is_right else 'WRONG':5} {name}: {seen.words('en')} {[*seen.things]}")
    seconds = (time.monotonic() - began) / len(photographs)
    print(f"{right} of {len(photographs)} right, {false_alarms} false alarms, {seconds:.0f} s a picture")


if __name__ == "__main__":
    asyncio.run(main())
