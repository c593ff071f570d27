import pytest

from tests.support.waiting import all_sent, arrival, decision, eventually, pushes

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def tell_both(house, text):
    await house.admin.call("tomte.notify", message=text, subject=text, data={"group": "chores"})
    return [await arrival(phone, text) for phone in house.phones]


async def cleared(phone, notification):
    await eventually(
        lambda: any(push.tag == notification.tag for push in pushes(phone, "clear_notification"))
    )


async def test_a_claim_tells_the_other_phone_without_a_sound(house, alex, sam):
    on_alexs, on_sams = await tell_both(house, "The dog needs a walk")
    assert list(on_sams.buttons) == ["I'll do it", "Later", "Never mention this"]

    await sam.phone.press(on_sams, "I'll do it")

    revised = await arrival(alex.phone, "The dog needs a walk — Sam is on it")
    assert (revised.tag, revised.data["importance"], revised.buttons) == (on_alexs.tag, "low", {})
    assert on_alexs not in alex.phone.shown


async def test_later_clears_only_ones_own_phone(house, alex, sam):
    on_alexs, on_sams = await tell_both(house, "The laundry is dry")

    await sam.phone.press(on_sams, "Later")

    await cleared(sam.phone, on_sams)
    await all_sent(house)
    assert on_alexs in alex.phone.shown


async def test_a_muted_subject_stays_silent_for_that_person_in_other_words(house, alex, sam):
    _, on_sams = await tell_both(house, "The lawn")
    await sam.phone.press(on_sams, "Never mention this")
    await cleared(sam.phone, on_sams)

    await house.admin.call("tomte.notify", message="The grass is long", subject="The lawn")

    await arrival(alex.phone, "The grass is long")
    assert (await decision(sam.client, "dropped", subject="The lawn"))["reason"] == "muted"
    assert pushes(sam.phone, "The grass is long") == []


async def test_a_typed_reply_is_heard_and_answered(house, alex, sam):
    _, on_sams = await tell_both(house, "The car needs charging")

    await sam.phone.reply(on_sams, "Remember that the cable is in the boot")

    await arrival(sam.phone, "keep it between us")
    assert pushes(alex.phone, "between us") == []


async def test_a_hushed_message_is_held_and_explained(house, sam):
    await sam.client.call("tomte.hush", subject="piano", duration={"hours": 1})

    await house.admin.call("tomte.notify", message="Time to practise", subject="piano")

    held = await decision(sam.client, "held", subject="piano")
    assert held["explanation"].endswith("I held back “Time to practise”, because I was asked to hush.")
    assert pushes(sam.phone, "practise") == []


async def test_a_hush_of_an_area_covers_its_entities(house, sam):
    await sam.client.call("tomte.hush", area_id="bedroom", duration={"hours": 1})

    await house.admin.call(
        "tomte.notify",
        message="The room needs airing",
        only_while_entity="binary_sensor.bedroom_window",
        only_while_state="off",
    )

    held = await decision(sam.client, "held", entity_id="binary_sensor.bedroom_window")
    assert held["reason"] == "hushed"
