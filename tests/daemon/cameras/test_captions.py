"""What code reads from a caption."""

import json
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from tests.support.porch import drawn
from tomte.cameras import describing
from tomte.protocol import CameraInfo


async def seen_in(caption, *more, jpeg=None, language="en", cares=""):
    answers = iter([{"description": caption}, *more])

    async def see(*_arguments, **_options):
        return json.dumps(next(answers))

    camera = CameraInfo("camera.porch", "Porch", cares=cares)
    return await describing.see(SimpleNamespace(see=see), jpeg or drawn(), camera, language, "soon")


@pytest.mark.parametrize(
    ("caption", "things", "matters"),
    [
        ("A man carries a cardboard box past a dog.", ("person", "parcel", "animal"), True),
        ("A car stands in the drive.", ("vehicle",), False),
        ("An empty porch with no people, parcels or cars.", (), False),
        ("A cat sits here, and there is no parcel.", ("animal",), False),
        ("The parcel is not there.", (), False),
        ("A woman without a coat waits.", ("person",), True),
        ("A flower box hangs by the dog house.", (), False),
        ("Посылки нет.", (), False),
        ("У двери стоит курьер с коробкой.", ("person", "parcel"), True),
    ],
)
async def test_things_are_those_that_the_caption_shows(caption, things, matters):
    seen = await seen_in(caption)
    assert (seen.things, seen.matters) == (things, matters)


@pytest.mark.parametrize(
    ("caption", "parcels"), [("Two men come with a parcel.", 1), ("Three small boxes.", 3)]
)
async def test_parcels_are_counted_by_the_number_before_them(caption, parcels):
    assert (await seen_in(caption)).parcels == parcels


@pytest.mark.parametrize(
    ("answer", "matters"), [({"answer": "yes"}, True), ({"answer": "no"}, False), ({}, True)]
)
async def test_households_own_care_is_a_question_of_its_own(answer, matters):
    assert (await seen_in("A fox sniffs the bin.", answer, cares="foxes")).matters == matters


@pytest.mark.parametrize("colour", ["black", "grey"])
async def test_whatever_is_seen_in_a_dark_or_blank_picture_is_a_guess(colour):
    Image.new("RGB", (64, 36), colour).save(jpeg := BytesIO(), "JPEG")
    assert not (await seen_in("A man stands here.", jpeg=jpeg.getvalue())).is_sure


async def test_only_the_first_sentence_counts():
    seen = await seen_in("a cat sits. On the left there is a person, who")
    assert (seen.description, seen.things) == ("A cat sits.", ("animal",))
