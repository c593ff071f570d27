"""Painting a dream's scene, in a process of its own."""

import asyncio
import os
import sys
from subprocess import PIPE

from tomte.errors import TomteError
from tomte.gallery.scene import Scene
from tomte.protocol import dumps

PAINTING_SECONDS = 300  # on what may be a small, busy board


async def paint(scene: Scene) -> bytes:
    """A JPEG. The canvas goes back to the system when the process ends."""
    command = (sys.executable, "-P", "-m", "tomte.gallery.painting")
    one_core = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    try:
        painter = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=one_core
        )
    except OSError as error:
        raise TomteError.plain(f"the painter cannot be started: {error.strerror}") from error
    try:
        async with asyncio.timeout(PAINTING_SECONDS):
            jpeg, complaint = await painter.communicate(dumps(scene).encode())
    except TimeoutError:
        raise TomteError.plain(f"painting took more than {PAINTING_SECONDS} seconds") from None
    finally:
        if painter.returncode is None:
            painter.kill()
            await painter.wait()
    if painter.returncode:
        last = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise TomteError.plain(last or f"the painter ended with status {painter.returncode}")
    return jpeg
