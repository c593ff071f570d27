import asyncio

import pytest

from tests.support.waiting import all_sent, arrival, decision, pushes

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_message_reaches_every_phone(house):
    await house.admin.call("notify.tomte", title="Post", message="A parcel has come")

    for phone in house.phones:
        push = await arrival(phone, "parcel")
        assert (push.title, push.message) == ("Post", "A parcel has come")


async def test_the_notify_entity_of_one_person_reaches_them_alone(house, alex, sam):
    await alex.client.call(
        "notify.send_message", entity_id="notify.tomte_sam", message="Your bicycle is mended"
    )

    await arrival(sam.phone, "bicycle")
    await all_sent(house)
    assert pushes(alex.phone, "bicycle") == []


async def test_text_stays_text(house, sam):
    text = "<b>{{ 6 * 7 }}</b> '; DROP TABLE outbox; -- ёлка 🎄"

    await sam.client.call("notify.tomte_sam", message=text)

    assert (await arrival(sam.phone, "ёлка")).message == text


async def test_a_notify_group_reaches_each_member_once(house):
    await house.admin.call("notify.family", message="Dinner is ready")

    await all_sent(house)
    assert [len(pushes(phone, "Dinner is ready")) for phone in house.phones] == [1, 1]


async def test_an_alert_speaks_through_tomte(house):
    await house.admin.call("input_boolean.turn_on", entity_id="input_boolean.bins_full")
    raised = await asyncio.gather(*(arrival(phone, "bins") for phone in house.phones))
    await house.admin.call("input_boolean.turn_off", entity_id="input_boolean.bins_full")
    done = await asyncio.gather(*(arrival(phone, "empty again") for phone in house.phones))

    assert [push.message for push in raised] == ["The bins are full"] * 2
    assert [push.message for push in done] == ["The bins are empty again"] * 2


async def test_a_message_waits_for_quiet_hours_to_end(house, sam, quiet_hours):
    await house.admin.call("tomte.notify", message="The plants need water", subject="plants")

    assert (await decision(house.admin, "held", subject="plants"))["reason"] == "quiet_hours"
    assert pushes(sam.phone, "plants") == []

    await house.set_quiet_mode("off")
    await arrival(sam.phone, "The plants need water", seconds=90)


async def test_a_message_is_dropped_when_its_condition_has_ended(house, sam):
    await house.admin.call(
        "tomte.notify",
        message="The kitchen light is on",
        subject="kitchen light",
        only_while_entity="light.kitchen",
        only_while_state="on",
    )

    assert (await decision(house.admin, "dropped", subject="kitchen light"))["reason"] == "condition_ended"
    assert pushes(sam.phone, "kitchen light") == []
