import asyncio
from base64 import b64decode

import pytest
from aiohttp import web

from tests.support import porch as support
from tests.support.house import ANNA, BEN, DOOR
from tests.support.porch import CAMERA, EMPTY, PARCEL, VISITOR, answer, drawn
from tests.support.waiting import eventually
from tomte import protocol
from tomte.errors import TomteError


def problem(home):
    return home.seen(protocol.Status)[-1].problems.get("vision")


async def test_a_parcel_becomes_an_observation_and_a_notification_with_its_picture(porch, home):
    await porch.stir(PARCEL, showing=["parcel"])

    (observation,) = porch.observations
    assert (observation.text, observation.time) == ("Porch: A parcel lies on the step.", home.clock.now - 1)
    assert home.heard(ANNA) == home.heard(BEN) == ["Mon 12:00 Porch, 12:00: A parcel lies on the step."]
    assert home.delivered()[0].data["image"] == f"/api/tomte/pictures/camera.porch/{observation.id}"
    shown = b64decode(home.ollama.requests[0]["messages"][-1]["images"][0])
    assert await porch.sight.picture(CAMERA, observation.id) == shown
    assert await porch.sight.picture("camera.other", observation.id) is None


async def test_an_unchanged_scene_costs_no_model_call(porch, home):
    await porch.stir(EMPTY)
    for _ in range(5):
        await porch.stir()
    assert (len(porch.wanted), porch.model_calls, porch.observations, home.heard()) == (6, 1, [], [])


async def test_motion_doorbell_and_camera_together_are_one_notification(porch, home):
    await porch.stir(VISITOR, showing=["person"])
    await porch.stir(rang=True)
    await porch.stir(answer("A person puts down a parcel."), showing=["person", "parcel"])

    assert [(push.text, push.silent) for push in home.delivered()] == [
        ("Porch, 12:00: A person stands at the door.", False),
        ("Porch, 12:00: The doorbell rang. A person stands at the door.", True),
        ("Porch, 12:00: The doorbell rang. A person puts down a parcel.", True),
    ]
    assert len({push.tag for push in home.delivered()}) == 1
    assert all("image" in push.data for push in home.delivered())
    assert len(home.runtime.mind.people["anna"].concern_times) == 1


async def test_a_ring_does_not_wait_for_a_slow_model(tmp_path):
    async with support.porch(tmp_path, doorbell_seconds=0) as porch:
        home = porch.home

        async def slowly(_body):
            await eventually(lambda: home.runtime.mind.drafts)
            await home.daemon.tick()
            return VISITOR

        await porch.stir(slowly, showing=["person"], rang=True)

        assert [(push.text, push.silent, "image" in push.data) for push in home.delivered()] == [
            ("Porch, 12:00: The doorbell rang.", False, True),
            ("Porch, 12:00: The doorbell rang. A person stands at the door.", True, True),
        ]


async def test_a_ring_goes_without_a_guess(porch, home):
    await porch.stir(answer("There might be a person."), showing=["person"], rang=True)
    assert home.heard() == ["Mon 12:00 Porch, 12:00: The doorbell rang."]


async def test_an_update_does_not_bring_back_what_someone_has_taken_on(porch, home):
    await porch.stir(VISITOR, showing=["person"])
    await home.reply("I'll do it")
    await porch.stir(rang=True)
    assert [(push.text, push.silent) for push in home.delivered(BEN)] == [
        ("Porch, 12:00: A person stands at the door.", False),
        ("Porch, 12:00: A person stands at the door. — Anna is on it.", True),
    ]


async def test_later_brings_the_picture_again(porch, home):
    await porch.stir(PARCEL, showing=["parcel"])
    await home.reply("later")
    await home.wait(hours=3)
    first, _, again = home.delivered()
    assert (again.text, again.data, len(home.delivered(BEN))) == (first.text, first.data, 1)


async def test_a_parcel_is_news_once_also_after_a_restart_and_again_when_it_has_gone(tmp_path):
    async with support.porch(tmp_path) as porch:
        await porch.stir(PARCEL, showing=["parcel"])
    async with support.porch(tmp_path, start="2027-01-11 15:00", resume=True) as porch:
        await porch.stir(PARCEL, showing=["parcel"])
        await porch.stir(EMPTY, showing=[])
        assert porch.home.heard() == []
        await porch.stir(PARCEL, showing=["parcel"])
        assert porch.home.heard() == ["Mon 15:00 Porch, 15:00: A parcel lies on the step."]


@pytest.mark.parametrize(
    ("seen", "remembered"),
    [
        (answer("A cat."), "Porch: A cat."),
        (answer("Maybe a parcel."), "Porch: I'm not sure of this: Maybe a parcel."),
    ],
)
async def test_what_does_not_matter_or_is_unsure_is_only_remembered(porch, home, seen, remembered):
    await porch.stir(seen, showing=["cat"])
    assert ([turn.text for turn in porch.observations], home.heard()) == ([remembered], [])


@pytest.mark.parametrize(("taken_in", "heard"), [(False, 1), (True, 0)])
async def test_a_parcel_at_night_waits_for_morning_unless_it_is_taken_in(tmp_path, taken_in, heard):
    async with support.porch(tmp_path, start="2027-01-12 07:30") as porch:
        await porch.stir(PARCEL, showing=["parcel"])
        if taken_in:
            await porch.stir(EMPTY, showing=[])
        await porch.home.wait(minutes=40)
        assert porch.home.heard() == ["Tue 08:00 Porch, 07:30: A parcel lies on the step."] * heard


async def test_a_busy_porch_leaves_room_for_other_concerns(porch, home):
    await porch.passers_by(6)
    await home.set(DOOR, "on")
    await home.wait(minutes=11)
    assert [push.text.split()[0] for push in home.delivered()] == [*["Porch,"] * 4, "Front"]


async def test_looking_costs_energy_and_a_change_is_looked_at_once_there_is_some(porch, home):
    await porch.stir(EMPTY)
    assert home.seen(protocol.Status)[-1].energy == 0.94
    home.runtime.mind.vitals.spent = 0.76
    await porch.stir(PARCEL, showing=["parcel"])
    assert (porch.model_calls, await porch.reasons()) == (1, ["tired"])
    await home.wait(minutes=8)
    assert (porch.model_calls, len(home.heard())) == (2, 1)


async def test_one_camera_gets_twelve_looks_an_hour(porch, home):
    home.ollama.answers += [EMPTY] * 20
    for number in range(15):
        home.runtime.mind.vitals.spent = 0
        await porch.stir(showing=["cat"] * (number % 2))
    assert (porch.model_calls, set(await porch.reasons())) == (12, {"camera_rate"})


async def test_a_flood_of_triggers_is_one_frame(porch, home):
    for _ in range(500):
        await home.daemon.receive(protocol.Stirred(entity_id=CAMERA))
    await porch.stir(EMPTY)
    assert len(porch.wanted) == 1


@pytest.mark.parametrize(
    ("sends", "cause"),
    [
        ({"detail": "it gave no picture"}, "it gave no picture"),
        (False, "no picture came in time"),
        (b"", "the picture is empty"),
        (b"<html><h1>Please log in</h1></html>", "it is no JPEG, PNG, WebP or GIF picture"),
        (drawn()[:900], "the picture is cut short or damaged"),
    ],
    ids=["error", "time-out", "empty", "html", "cut"],
)
async def test_a_failing_camera_is_unavailable_and_never_all_clear(porch, home, monkeypatch, sends, cause):
    if sends is False:
        monkeypatch.setattr("tomte.cameras.frames.FRAME_SECONDS", 0)
    porch.sends = sends
    for _ in range(3):
        await porch.stir()
    with pytest.raises(TomteError, match=f"camera.porch is unavailable: {cause}"):
        await porch.look()

    assert await home.talk("What's on the porch?") == (
        "The camera “Porch” is unavailable, so I can't tell what is there."
    )
    assert (home.ollama.requests, porch.observations, home.heard()) == ([], [], [])
    assert await porch.reasons() == ["camera_unavailable"]
    assert problem(home) == f"camera.porch is unavailable: {cause}"
    monkeypatch.undo()
    porch.sends = None
    await porch.stir(EMPTY)
    assert problem(home) is None


async def test_the_same_bytes_across_new_motion_are_stale_and_not_remembered(porch, home):
    porch.sends = drawn("person")
    await porch.stir(VISITOR)
    await home.wait(minutes=30)
    await porch.stir()
    assert (porch.model_calls, await porch.reasons()) == (1, ["camera_stale"])

    assert (await porch.look(VISITOR)).endswith("the same picture, so this may be out of date.")
    await porch.stir(rang=True)
    assert (home.delivered()[-1].text, home.delivered()[-1].data.get("image")) == (
        "Porch, 12:30: The doorbell rang.",
        None,
    )
    assert (len(porch.observations), porch.pictures) == (1, 1)


@pytest.mark.parametrize(
    "reply",
    [
        "All clear!",
        {"things": ["person"]},
        answer("…"),
        answer("Describe this picture in one short sentence in English."),
        500,
    ],
)
async def test_a_useless_answer_says_nothing_and_the_scene_is_tried_again(porch, home, reply):
    reply = web.json_response({"error": "out of memory"}, status=500) if reply == 500 else reply
    await porch.stir(reply, showing=["parcel"])
    assert (home.heard(), porch.observations, await porch.reasons()) == ([], [], ["camera_model"])
    assert problem(home)
    await porch.stir(PARCEL)
    assert (len(home.heard()), problem(home)) == (1, None)


async def test_a_model_without_vision_is_shown_no_picture(porch, home):
    home.ollama.capabilities = ["completion"]
    await porch.settle()
    preparing = asyncio.create_task(porch.sight.run())
    await eventually(lambda: problem(home))
    preparing.cancel()
    await porch.stir(rang=True)
    assert problem(home) == "seer has no vision: choose a vision model, or a GGUF with its mmproj"
    assert (home.ollama.requests, home.heard()) == ([], ["Mon 12:00 Porch, 12:00: The doorbell rang."])


async def test_no_vision_model_is_a_problem_only_for_a_camera_that_has_no_doorbell(tmp_path):
    async with support.porch(tmp_path, sees=False) as porch:
        await porch.settle()
        assert problem(porch.home).startswith("nothing can be told of Porch without a doorbell: no vision")
        await porch.opt_in(has_doorbell=True)
        await porch.stir(showing=["person"], rang=True)
        await porch.stir(showing=[])
        assert (problem(porch.home), porch.home.heard()) == (
            None,
            ["Mon 12:00 Porch, 12:00: The doorbell rang."],
        )
        assert "image" in porch.home.delivered()[0].data


async def test_no_vision_model_is_no_problem_with_frigate(tmp_path):
    async with support.porch(tmp_path, sees=False, frigate=True) as porch:
        for description in (None, "A courier waits."):
            porch.sight.review("porch", description, objects=["person"], alert=True)
            await porch.settle()
        assert (problem(porch.home), porch.home.heard()) == (
            None,
            ["Mon 12:00 Porch, 12:00: A courier waits."],
        )


async def test_frigate_is_a_reason_to_look_and_its_description_needs_no_model(porch, home):
    assert not porch.sight.review("garden", "A fox.", alert=True)
    assert porch.sight.review("porch", "A courier leaves a box, see www.x.example", objects=["package"])
    await porch.settle()
    assert (porch.model_calls, home.heard()) == (0, ["Mon 12:00 Porch, 12:00: A courier leaves a box, see …"])
    assert "image" in home.delivered()[0].data

    home.ollama.answers.append(EMPTY)
    porch.sight.review("porch")
    await porch.settle()
    assert porch.model_calls == 1


async def test_a_ring_does_not_wait_for_a_look_that_a_motion_began(tmp_path):
    async with support.porch(tmp_path, doorbell_seconds=0) as porch:
        home = porch.home

        async def slowly(_body):
            await home.daemon.receive(protocol.Stirred(entity_id=CAMERA, rang=True))
            await eventually(lambda: home.runtime.mind.drafts)
            await home.daemon.tick()
            return VISITOR

        await porch.stir(slowly, showing=["person"])

        assert [(push.text, push.silent, "image" in push.data) for push in home.delivered()] == [
            ("Porch, 12:00: The doorbell rang.", False, True),
            ("Porch, 12:00: The doorbell rang. A person stands at the door.", True, True),
        ]


async def test_a_further_parcel_is_news_but_a_count_that_wavers_is_not(porch, home):
    for number, parcels in enumerate((1, 2, 1, 2, 0, 1, 2)):
        seen = answer(f"{parcels} brown parcels lie here.") if parcels else EMPTY
        await porch.stir(seen, showing=["cat"] * (number % 2))
        await home.wait(minutes=3)
    assert [push.text.split()[2] for push in home.delivered()] == ["1", "2", "1", "2"]


async def test_frigate_tells_what_moved_and_not_that_a_parcel_has_gone(tmp_path):
    async with support.porch(tmp_path, start="2027-01-12 07:30") as porch:
        await porch.stir(PARCEL, showing=["parcel"])
        porch.sight.review("porch", "A cat walks by.", objects=["cat"])
        await porch.settle()
        await porch.home.wait(minutes=40)
        await porch.stir(PARCEL, showing=["parcel", "cat"])
        assert porch.home.heard() == ["Tue 08:00 Porch, 07:30: A parcel lies on the step."]


async def test_frigates_name_for_a_camera_may_have_a_hyphen(porch, home):
    await home.daemon.receive(protocol.Cameras(cameras=(protocol.CameraInfo("camera.front_door", "Step"),)))
    assert porch.sight.review("Front-door")


async def test_a_passer_by_does_not_take_the_place_of_a_parcel_that_waits_for_morning(tmp_path):
    async with support.porch(tmp_path, start="2027-01-12 07:30") as porch:
        await porch.stir(PARCEL, showing=["parcel"])
        await porch.home.wait(minutes=10)
        await porch.stir(answer("A person walks by."), showing=["parcel", "person"])
        await porch.home.wait(minutes=30)
        assert porch.home.heard() == ["Tue 08:00 Porch, 07:30: A parcel lies on the step."]


async def test_a_parcel_is_told_after_a_busy_morning(porch, home):
    await porch.passers_by(5)
    await porch.stir(PARCEL, showing=["parcel"])
    assert home.heard()[4:] == ["Mon 13:20 Porch, 13:20: A parcel lies on the step."]


async def test_a_parcel_that_comes_while_the_disk_is_full_is_told_once_there_is_room(porch, home):
    refuse = "CREATE TRIGGER full BEFORE INSERT ON sight_pictures BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    porch.database.connection.execute(refuse)
    await porch.stir(PARCEL, PARCEL, showing=["parcel"])
    assert home.heard() == []
    porch.database.connection.execute("DROP TRIGGER full")
    await home.wait(minutes=2)
    assert home.heard() == ["Mon 12:02 Porch, 12:01: A parcel lies on the step."]
