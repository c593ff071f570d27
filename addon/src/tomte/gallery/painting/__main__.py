"""Read a scene as JSON on standard input, and write its picture as a JPEG on standard output."""

import json
import sys

from tomte.gallery.painting.picture import paint
from tomte.gallery.scene import Scene
from tomte.protocol import load

QUALITY = 88

if __name__ == "__main__":
    paint(load(Scene, json.load(sys.stdin))).save(sys.stdout.buffer, "JPEG", quality=QUALITY, subsampling=0)
