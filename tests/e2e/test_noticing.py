import pytest

from tests.support.waiting import arrival, decision, eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

BACK_DOOR = "binary_sensor.back_door"


async def notices(house):
    return await house.admin.command("persistent_notification/get")


async def automations_fired_by(house, desire):
    """One automation uses Tomte's own trigger, and one the sensor."""
    return {notice["title"] for notice in await notices(house) if desire in notice["message"]}


async def test_the_preview_shows_the_recorders_past_and_is_offered_at_once(house):
    async def offer():
        return [notice for notice in await notices(house) if notice["notification_id"] == "tomte_preview"]

    await eventually(offer)
    preview = await house.admin.ask("tomte.preview")

    assert preview["days"] == 3.0
    assert preview["messages"][0]["entity_ids"] == ["binary_sensor.front_door"]


async def test_tomtes_own_wish_to_meet_fires_automations(house, first_minutes):
    async def both_fired():
        return await automations_fired_by(house, "meet ") == {"trigger", "sensor"}

    assert await eventually(both_fired, first_minutes)


async def test_an_added_desire_fires_automations(house, first_minutes):
    """It follows the wish to meet, since the sensor passes its level only for the first of two desires."""

    async def has_room():
        sensor = await house.admin.rest("GET", "states/sensor.tomte_desire_pressure")
        if is_high := int(sensor["state"]) > 60:
            await house.admin.call("tomte.satisfy_desire", id=sensor["attributes"]["desire_id"])
        return not is_high

    await eventually(has_room, first_minutes)
    added = await house.admin.ask("tomte.add_desire", text="Ask about the garden", intensity=0.9)

    async def both_fired():
        return await automations_fired_by(house, f"added {added['id']}") == {"trigger", "sensor"}

    await eventually(both_fired)
    assert await house.admin.state("sensor.tomte_desire_pressure") == "90"

    await house.admin.call("tomte.satisfy_desire", id=added["id"])

    async def relieved():
        return int(await house.admin.state("sensor.tomte_desire_pressure")) < 90

    await eventually(relieved)


async def test_an_open_door_is_told_and_explained_and_shutting_it_clears_the_phones(house, first_minutes):
    told = [await arrival(phone, "back door", first_minutes) for phone in house.phones]

    spoke = await decision(house.admin, "spoke", entity_id=BACK_DOOR)
    assert (spoke["reason"], spoke["reading"], spoke["people"]) == ("concern", "on", ["Alex", "Sam"])

    await house.admin.set_state(BACK_DOOR, "off")
    await eventually(lambda: not any(push in phone.shown for push in told for phone in house.phones))
