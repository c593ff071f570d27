"""The check of the vision model by `tomte doctor`: that it really sees what is in a picture."""

import asyncio
import time
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Literal

from tomte.doctor.services import Check, how_to_get
from tomte.llm.ask import Shape, ShapeError, ask
from tomte.llm.faults import MissingModelError
from tomte.llm.models import CutOffError, Line, ModelError
from tomte.llm.ollama.gguf_import import imported_name
from tomte.llm.server import Server
from tomte.llm.vision import VisionModel

NAME = "vision_model"
RECOMMENDED = "gemma4:12b"
OTHER_MODEL = f"Try {RECOMMENDED}, or a GGUF with the mmproj made for it."
PICTURE_SIZE = (1024, 576)
ANSWER_TOKENS = 30
# Of eight choices each, so a blind model that guesses passes once in 64 times.
SHOWN = ("green", "blue")
QUESTION = "What colour is the circle?"


class _Colour(Shape):
    colour: Literal["red", "orange", "yellow", "green", "blue", "purple", "black", "brown"]


async def vision_check(server: Server, source: str | Path, context_tokens: int) -> Check:
    """A folder is not imported here, since the doctor changes nothing."""
    try:
        model = await asyncio.to_thread(imported_name, source) if isinstance(source, Path) else source
        vision, began = VisionModel(server, model, context_tokens, trial=True), time.monotonic()
        for colour in SHOWN:
            see = partial(vision.see, _circle(colour), hurry="background")
            seen = (await ask(see, [Line("user", QUESTION)], _Colour, max_tokens=ANSWER_TOKENS)).colour
            if seen != colour:
                detail = f"{model} takes pictures but cannot see: it called a {colour} circle {seen}"
                return Check(NAME, "failed", detail, OTHER_MODEL)
    except MissingModelError as error:
        if isinstance(source, Path):
            advice = "The daemon imports the vision folder when it starts. Run the doctor again afterwards."
            return Check(NAME, "warning", f"{source} is not imported yet", advice)
        return Check(NAME, "failed", str(error), how_to_get(server, source))
    except (CutOffError, ShapeError) as error:
        return Check(NAME, "warning", str(error), f"{source} ignores the answer's format. Try {RECOMMENDED}.")
    except ModelError as error:
        return Check(NAME, "failed", str(error), OTHER_MODEL)
    seconds = (time.monotonic() - began) / len(SHOWN)
    return Check(NAME, "ok", f"{model}: sees, and takes {seconds:.1f} s for a picture")


def _circle(colour: str) -> bytes:
    from PIL import Image, ImageDraw

    picture = Image.new("RGB", PICTURE_SIZE, "white")
    ImageDraw.Draw(picture).circle([side / 2 for side in PICTURE_SIZE], PICTURE_SIZE[1] / 3, colour)
    picture.save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()
