"""The painter. Whether a picture is beautiful, no test can say."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tomte.errors import TomteError
from tomte.gallery import painter
from tomte.gallery.painting import figures
from tomte.gallery.painting.canvas import Canvas
from tomte.gallery.painting.palette import Palette
from tomte.gallery.scene import SYMBOLS, Motif, Scene
from tomte.language import say


async def test_two_scenes_plainly_differ():
    winter = Scene((Motif("fox"), Motif("key"), Motif("hare")), "memories", "mountains", "winter", "aurora")
    summer = Scene((Motif("boat"), Motif("cake")), "self", "lake", "summer", "clouds", "tender")
    one, other = [Image.open(BytesIO(await painter.paint(scene))) for scene in (winter, summer)]
    assert one.size == other.size == (1500, 1000)
    assert np.abs(np.asarray(one, int) - np.asarray(other, int)).mean() > 25


async def test_painter_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(painter, "PAINTING_SECONDS", 0)
    with pytest.raises(TomteError, match="took more than"):
        await painter.paint(Scene())


def test_each_symbol_has_a_figure_and_a_name_of_its_own():
    canvas, shapes = Canvas(1), set()
    for symbol in SYMBOLS:
        canvas.pixels[:100, :100] = 0
        figures.paint(canvas, Palette.of("calm", "winter"), symbol, figures.Pose(50, 90, 60), 1)
        shapes.add(canvas.pixels[:100, :100].tobytes())
    assert len(shapes) == len({say("ru", f"symbols.{symbol}") for symbol in SYMBOLS}) == len(SYMBOLS)
