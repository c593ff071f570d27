"""The check of the vision model by `tomte doctor`: that pictures get through, and not how well it sees."""

import asyncio
import time
from contextlib import suppress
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
PICTURE_SIZE = (1024, 576)
ANSWER_TOKENS = 30


class _Colour(Shape):
    colour: Literal["red", "blue"]


async def vision_check(server: Server, source: str | Path, context_tokens: int) -> Check:
    """A folder is not imported here, since the doctor changes nothing."""
    try:
        model = await asyncio.to_thread(imported_name, source) if isinstance(source, Path) else source
        vision, began = VisionModel(server, model, context_tokens, trial=True), time.monotonic()
        asked = [Line("user", "What colour is this picture?")]
        see = partial(vision.see, _red_picture(), hurry="background")
        with suppress(ShapeError):  # any whole answer shows that the picture got through
            await ask(see, asked, _Colour, max_tokens=ANSWER_TOKENS)
    except MissingModelError as error:
        if isinstance(source, Path):
            advice = "The daemon imports the vision folder when it starts. Run the doctor again afterwards."
            return Check(NAME, "warning", f"{source} is not imported yet", advice)
        return Check(NAME, "failed", str(error), how_to_get(server, source))
    except CutOffError as error:
        return Check(NAME, "warning", str(error), f"{source} ignores the answer's format. Try {RECOMMENDED}.")
    except ModelError as error:
        return Check(NAME, "failed", str(error), f"Try {RECOMMENDED}, or a GGUF with the mmproj made for it.")
    return Check(NAME, "ok", f"{model}: answered about a picture in {time.monotonic() - began:.1f} s")


def _red_picture() -> bytes:
    from PIL import Image

    Image.new("RGB", PICTURE_SIZE, "red").save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()
