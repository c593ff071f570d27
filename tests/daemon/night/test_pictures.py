"""A dream's picture, from its scene to its forgetting."""

import json
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from PIL import Image

from tests.support.dreamer import StandIn
from tests.support.nights import KEY, ROSES, sleepers
from tomte.cameras import observations
from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.gallery import feature
from tomte.gallery.feature import GalleryFeature
from tomte.llm.models import ModelError
from tomte.protocol import (
    CameraInfo,
    ClaimPicture,
    EraseMemory,
    Forget,
    ListPictures,
    ReactToDream,
    UndoNight,
)

GIFT = "I am building Edith a boat as a surprise."


def jpeg_of(colour):
    Image.new("RGB", (60, 40), colour).save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()


class Eyes:
    """A scripted vision model."""

    def __init__(self, learned):
        self.learned, self.shown = learned, []

    async def see(self, jpeg, prompt, schema, *, max_tokens, hurry):
        self.shown.append((Image.open(BytesIO(jpeg)).format, prompt[-1].content))
        if isinstance(self.learned, Exception):
            raise self.learned
        return json.dumps({"learned": self.learned})


@pytest.fixture
def gallery(home):
    """With a quick painter, whose colour follows the scene."""

    async def paint(scene):
        return jpeg_of(scene.seed % 2**24)

    gallery = home.daemon.feature(GalleryFeature)
    gallery._paint = paint
    return gallery


async def pictures(home, person=None):
    return (await home.ask(ListPictures(limit=30), person))["pictures"]


async def scenes(home):
    return [json.loads(scene) for scene in await home.notes("picture", "topic")]


async def test_week_without_a_model_has_pictures_that_follow_its_days_and_a_symbol_that_recurs(tmp_path):
    week = {
        "The cat slept on the sofa.": "cat",
        "The cat ate the birthday cake.": "cake",
        "Мы купили велосипед.": "bicycle",
        "A postcard came from Grandma.": "letter",
        "We tuned the piano.": "fiddle",
        "It rained all day, what weather.": "umbrella",
        "We went sailing by the island.": "boat",
    }
    async with sleepers(tmp_path, None) as home:
        for said in week:
            await home.say(said)
            await home.dream()
        made, latest = await scenes(home), (await pictures(home))[0]
    assert [scene["motifs"][0]["symbol"] for scene in made] == list(week.values())
    assert latest["title"] == "The boat by the sea"
    assert [motif["symbol"] for motif in made[4]["motifs"]] == ["fiddle", "cat"]
    assert latest["symbols"][0]["meaning"] == "We went sailing by the island."
    assert all(one["sky"] != other["sky"] for one, other in pairwise(made))


async def test_daily_talk_does_not_make_the_nights_alike_but_a_sad_day_shows(tmp_path):
    async with sleepers(tmp_path, None) as home:
        for said in ("I love the lake.", "We love the lake.", "We miss Grandma at the party."):
            await home.say(said)
            await home.dream()
        first, second, third = await scenes(home)
    assert (first["place"], first["mood"], third["mood"]) == ("lake", "tender", "wistful")
    assert {second["place"], second["mood"]}.isdisjoint({"lake", "tender"})


@pytest.mark.parametrize(("fact", "symbol"), [("Edith swims deep in the fjord.", "whale"), (KEY, "key")])
async def test_model_titles_the_picture_and_gives_a_symbol_where_the_words_name_none(home, fact, symbol):
    home.model.script["picture"] = {"symbol": "whale", "title": "A Key in the Deep"}
    await home.know("fact", fact)
    await home.dream()
    (picture,) = await pictures(home)
    assert (picture["title"], picture["symbols"][0]) == (
        "A key in the deep",
        {"symbol": symbol, "meaning": fact},
    )


async def test_german_title_keeps_the_capitals_of_its_nouns(home):
    await home.configure(language="de")
    home.model.script["picture"] = {"symbol": "key", "title": "Der Schlüssel und das Meer"}
    await home.know("fact", "Der Schlüssel liegt im Schuppen.")
    await home.dream()
    assert (await pictures(home))[0]["title"] == "Der Schlüssel und das Meer"


@pytest.mark.parametrize(
    "answer",
    ["not JSON", {"symbol": "dragon", "title": "The key"}, {"symbol": "whale", "title": "Lorem ipsum"}],
)
async def test_code_titles_the_picture_when_the_model_is_useless(home, answer):
    home.model.script["picture"] = answer
    await home.know("key", KEY)
    await home.dream()
    assert (await pictures(home))[0]["title"].startswith("The key ")


async def test_private_matter_reaches_no_picture(home):
    await home.say(GIFT, person=home.clara)
    await home.dream(home.clara)
    assert len(await pictures(home, home.edith)) == 1
    await home.say(KEY)
    await home.dream(home.clara)
    assert "boat" not in str(await scenes(home))
    assert "surprise" not in str(home.model.prompts("picture"))


async def test_next_dream_looks_at_the_picture_and_reads_the_shared_reaction(home, gallery):
    gallery.vision = watching = Eyes("I see a dark sky. I would paint it warmer.")
    await home.say(KEY)
    await home.dream()
    await home.ask(ReactToDream(feeling="gloomy", text="So cold", shared=True), home.clara)
    await home.say(ROSES)
    await home.dream()
    _, first = await pictures(home, home.edith)
    assert first["reactions"] == [{"text": "So cold", "private": False, "feeling": "gloomy"}]
    assert first["opinions"] == [{"text": watching.learned, "private": False, "looked": True}]
    assert [(kind, "So cold" in prompt) for kind, prompt in watching.shown] == [("JPEG", True)]
    assert watching.learned in home.model.prompts("picture")[-1]
    assert "cold" not in str(await home.export("node"))


async def test_reaction_from_a_login_stays_private_and_goes_with_its_person(home, gallery):
    home.model.script["look"] = {"learned": "The picture reminds her of the hospital."}
    await home.say(KEY)
    await home.dream()
    await home.ask(ReactToDream(feeling="puzzling", text="It reminds me of the hospital"), home.clara)
    await home.say(ROSES)
    await home.dream()
    own = (await pictures(home, home.clara))[1]
    assert [remark["private"] for remark in own["reactions"] + own["opinions"]] == [True, True]
    others = [await pictures(home, home.edith), await pictures(home), home.model.prompts("picture")]
    assert "hospital" not in str(others)
    await home.ask(EraseMemory(), home.clara)
    assert b"hospital" not in home.on_disk()


@pytest.mark.parametrize(
    "learned", [ModelError.plain("away"), "asdf qwer", "I am a human who paints pictures."]
)
async def test_feelings_are_heeded_by_code_when_the_models_fail(home, gallery, learned):
    gallery.vision = Eyes(learned)
    await home.know("key", "We miss the key and the owl.")
    await home.dream()
    for feeling in ("gloomy", "puzzling"):
        await home.ask(ReactToDream(feeling=feeling))
    await home.know("mat", "We miss the cat and the dog.")
    await home.dream()
    assert [(s["mood"], len(s["motifs"])) for s in await scenes(home)] == [("wistful", 2), ("merry", 1)]
    (opinion,) = (await pictures(home))[1]["opinions"]
    assert (opinion["looked"], "will be brighter" in opinion["text"]) == (False, True)


async def test_picture_goes_with_its_source_and_with_an_undone_night(home, gallery):
    painted = {}
    for id_, fact in (("key", KEY), ("roses", ROSES)):
        await home.know(id_, fact)
        await home.dream()
        picture = (await pictures(home))[0]["id"]
        painted[picture] = await gallery.jpeg(picture, "picture")
    await home.ask(ReactToDream(picture_id=next(iter(painted)), text="That flowerpot!"))
    await home.ask(UndoNight(admin=True))
    assert [picture["id"] for picture in await pictures(home)] == [*painted][:1]
    await home.ask(Forget(memory_id="key"))
    assert [await gallery.jpeg(picture, "picture") for picture in painted] == [None, None]
    assert not any(gone in home.on_disk() for gone in (*painted.values(), b"flowerpot"))


async def test_gallery_is_bounded(home, gallery, monkeypatch):
    monkeypatch.setattr(feature, "GALLERY_SIZE", 2)
    for said in (KEY, ROSES, "We baked a cake."):
        await home.say(said)
        await home.dream()
        await gallery.jpeg((await home.ask(ListPictures(limit=1)))["pictures"][0]["id"], "picture")
    with home.database.reader() as connection:
        assert connection.execute("SELECT count(*) FROM dream_pictures").fetchone() == (2,)


async def test_generator_is_offered_a_picture_once_in_none_of_the_households_words(home, gallery):
    await home.say(KEY)
    await home.dream()
    picture = (await pictures(home))[0]["id"]
    first, second = [(await home.ask(ClaimPicture(picture_id=picture)))["description"] for _ in range(2)]
    assert ("dreamlike key" in first, "flowerpot" in first, second) == (True, False, None)

    app = web.Application()
    app.add_routes(gallery.routes())
    async with TestClient(TestServer(app)) as client:
        path = f"/dreams/{picture}/picture"
        tries = [(path, b"<html>"), ("/dreams/other/picture", jpeg_of("red")), (path, jpeg_of("red"))]
        assert [(await client.post(to, data=body)).status for to, body in tries] == [400, 404, 204]
        assert Image.open(BytesIO(await (await client.get(path)).read())).getpixel((0, 0)) == (254, 0, 0)
    assert (await pictures(home))[0]["generated"]


async def test_bad_reactions_name_their_cause(home):
    lovely = ReactToDream(feeling="lovely")
    with pytest.raises(NotFoundError, match="no picture yet"):
        await home.ask(lovely)
    await home.say(KEY)
    await home.dream()
    with pytest.raises(TomteError, match="a feeling or a text"):
        await home.ask(ReactToDream(text=" "))
    with pytest.raises(TomteError, match="at most 300 characters"):
        await home.ask(replace(lovely, text="x" * 301))
    for _ in range(10):
        await home.ask(lovely)
    with pytest.raises(BusyError, match="at most 10 reactions"):
        await home.ask(lovely)


async def test_what_a_camera_saw_is_no_matter_for_a_dream(tmp_path):
    async with sleepers(tmp_path, model := StandIn()) as home:
        sign = CameraInfo("camera.porch", "Porch"), "A sign says that the zebra is family."
        await observations.remember(home.memory, *sign, home.clock.now)
        await home.dream()
        assert await scenes(home) == []

        await observations.remember(home.memory, *sign, home.clock.now)
        await home.say(KEY)
        await home.dream()
        assert "flowerpot" in str(model.prompts("journal"))
        assert "zebra" not in str(model.prompts("reflect", "introspect", "journal"))
