from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from benchmarks.scenes import measure
from tests.support.porch import drawn
from tomte.cameras.scene_change import cells, has_changed
from tomte.llm.picture import PictureError, bounded


def saved(size, image_format, mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), image_format, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("image_format", "mode"), [("WEBP", "RGBA"), ("PNG", "LA"), ("GIF", "P"), ("JPEG", "CMYK"), ("JPEG", "L")]
)
def test_any_usual_picture_becomes_a_small_jpeg(image_format, mode):
    result = Image.open(BytesIO(bounded(saved((1280, 640), image_format, mode))))
    assert (result.format, result.mode, result.size) == ("JPEG", "RGB", (1024, 512))


def test_a_picture_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "secret"
    jpeg = bounded(saved((40, 20), "JPEG", exif=exif, comment="secret"))
    assert (Image.open(BytesIO(jpeg)).size, b"secret" in jpeg) == ((20, 40), False)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(10 * 2**20 + 1), "more than 10 MB"),
        (lambda: saved((4000, 4000), "PNG", "1"), "more than 13 megapixels"),
        (lambda: saved((10_000, 10_000), "PNG", "1"), "megapixels"),
        (lambda: saved((8, 8), "TIFF"), "no JPEG, PNG, WebP or GIF"),
    ],
)
def test_what_breaks_a_limit_is_refused(make, cause):
    with pytest.raises(PictureError, match=cause):
        bounded(make())


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP", "GIF"])
@settings(derandomize=True, max_examples=25, deadline=None)
@given(place=st.integers(0, 400), junk=st.binary(min_size=1, max_size=4))
def test_a_damaged_picture_is_mended_or_refused(image_format, place, junk):
    whole = drawn(image_format=image_format)
    try:
        assert bounded(whole[:place] + junk + whole[place + len(junk) :]).startswith(b"\xff\xd8")
    except PictureError:
        return


def test_noise_and_drifting_light_are_no_change_but_a_parcel_is():
    tomte, _ = measure(triggers=12, seed=7)
    assert tomte.parcels == 12
    assert tomte.calls <= 3


def test_a_thing_of_its_backgrounds_mean_colour_is_a_change_in_dim_light():
    dice = np.random.default_rng(0)
    before, empty, striped = cells(drawn()) / 3 + dice.normal(0, 2, (3, 54, 96, 3)).astype(np.float32)
    striped[30:36:2, 10:16] += 7
    striped[31:36:2, 10:16] -= 7
    assert (has_changed(before, empty), has_changed(before, striped)) == (False, True)


@pytest.mark.parametrize("size", [(320, 180), (180, 320), (1, 1), (900, 2)])
def test_a_covered_or_turned_camera_is_a_change_once(size):
    black = cells(saved(size, "JPEG"))
    assert (has_changed(cells(drawn()), black), has_changed(black, black)) == (True, False)
