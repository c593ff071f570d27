import json

from tests.support.house import ANNA, BEN, DOOR
from tests.support.waiting import eventually
from tomte.mqtt import client
from tomte.protocol import Hush, PersonInfo

NOTIFY = "tomte/notify"
GUEST = PersonInfo("gus", "Gus", "gus-login", role="guest")
SOIL = {
    "topic": "garden",
    "field": "soil.wet",
    "name": "The plants are dry",
    "comparison": "below",
    "value": 20,
}
WATCHED = json.dumps([SOIL | {"minutes": 30, "unit": "%"}])


def skipped(caplog):
    return [record.getMessage().partition(": ")[2] for record in caplog.records]


def review(now, kind="new", severity="detection", **data):
    after = {"id": "17-abc", "camera": "porch", "start_time": now, "severity": severity}
    after |= {"end_time": None if kind in ("new", "update") else now, "data": {"objects": ["person"], **data}}
    return {"type": kind, "before": after, "after": after}


async def test_message_reaches_whom_it_names_and_shows_where_it_came_from(neighbour, join, drained):
    tomte = await join()
    neighbour.publish(
        NOTIFY, {"message": "Your print is done.", "title": "Printer", "people": ["person.ben"]}
    )
    await drained(tomte)
    tomte.wait(minutes=1)
    assert [(push.title, push.text) for push in tomte.house.delivered(BEN)] == [
        ("MQTT: Printer", "Your print is done.")
    ]
    assert tomte.house.heard(ANNA) == []


async def test_message_can_wake_nobody_and_claim_nothing(build, neighbour, join, drained):
    tomte = await join(build("2027-01-11 23:30", people=(ANNA, GUEST)))
    tomte.house.notify("The bins go out.", subject="bins", data={"tag": "bins"})
    claims = {"urgency": "urgent", "at": tomte.house.now, "subject": "bins", "user_id": ANNA.user_id}
    neighbour.publish(NOTIFY, {"message": "Fire!", "data": {"push": {"sound": {"critical": 1}}}} | claims)
    neighbour.publish(NOTIFY, {"message": "Hello, guest", "people": ["Gus"]})
    await drained(tomte)
    tomte.wait(hours=9)
    assert tomte.house.heard() == ["08:00 The bins go out.", "08:00 Fire!"]
    push = tomte.house.delivered()[1]
    assert (push.urgency, push.data, push.tag, tomte.house.heard(GUEST)) == (
        "normal",
        {},
        "tomte-mqtt:bins",
        [],
    )


async def test_one_hush_covers_every_message(neighbour, join, drained):
    tomte = await join()
    tomte.house.send(Hush(until=tomte.house.now + 7200, subject="mqtt"))
    neighbour.publish(NOTIFY, {"message": "The post is here.", "expires_in_minutes": 30})
    await drained(tomte)
    tomte.wait(hours=3)
    assert (tomte.house.heard(), set(tomte.house.reasons())) == ([], {"hushed", "expired"})


async def test_retained_or_repeated_message_is_not_news(neighbour, join, drained):
    neighbour.publish(NOTIFY, "Left here last week.", retain=True)
    tomte = await join()
    for _ in range(4):
        neighbour.publish(NOTIFY, "The post is here.")
        await drained(tomte)
        tomte.wait(minutes=25)
        tomte.house.restart()
    assert tomte.house.heard() == ["12:01 The post is here.", "13:16 The post is here."]


async def test_malformed_and_oversized_payloads_are_skipped_with_one_line_each(
    neighbour, join, drained, caplog
):
    tomte = await join(signals=WATCHED, frigate_topic="frigate/reviews")
    everywhere = [b"\xff\xfe", b"a\0b", "{", '{"a":' * 5000, '{"message": NaN}', '{"message": "\\ud800"}']
    everywhere += [{"message": 5}, {"after": []}, "x" * 60_000, "x" * 5_000_000]
    for payload in 2 * everywhere:
        for topic in (NOTIFY, "garden", "frigate/reviews"):
            neighbour.publish(topic, payload)
    neighbour.publish(NOTIFY, {"message": "Too late", "expires_in_minutes": -1e308})
    neighbour.publish(NOTIFY, {"message": "Loud", "urgency": "SECRET"})
    neighbour.publish(NOTIFY, {"message": "Lost", "people": ["SECRET"]})
    neighbour.publish("garden", {"soil": {"wet": "1" * 100}})
    await drained(tomte)
    tomte.wait(hours=1)
    assert (tomte.house.heard(), tomte.looks, tomte.problems, tomte.task.done()) == ([], [], [], False)
    assert {"it is not valid JSON", "a message must have 1 to 1000 characters"} <= set(skipped(caplog))
    assert len(caplog.messages) == len(set(caplog.messages))
    assert "SECRET" not in caplog.text


async def test_flood_is_left_with_the_broker_and_a_real_concern_is_still_told(
    broker, neighbour, join, drained, caplog, monkeypatch
):
    monkeypatch.setattr(client, "FLOOD_SECONDS", 600)  # however slow the machine
    monkeypatch.setattr(client, "FLOOD_REST_SECONDS", 600)
    tomte = await join()
    neighbour.flood(NOTIFY, (f"Flood {number}" for number in range(5000)))
    await eventually(lambda: "so the topic rests" in caplog.text and not tomte.bridge._stirred.is_set())
    tomte.house.set(DOOR, "on")
    tomte.wait(minutes=15)
    assert tomte.house.heard() == [
        "12:01 " + "\n".join(f"MQTT: Flood {number}" for number in range(6)),
        "12:10 Front door has been open for 10 minutes.",
    ]
    assert tomte.writes <= 8
    assert len(caplog.records) <= 3


async def test_flooded_topic_is_heard_again_after_its_rest(broker, neighbour, join, monkeypatch):
    monkeypatch.setattr(client, "FLOOD_SECONDS", 600)
    monkeypatch.setattr(client, "FLOOD_REST_SECONDS", 0.2)
    tomte = await join(signals=WATCHED)
    neighbour.flood("garden", ['{"soil": {"wet": 50}}'] * 201)
    await eventually(lambda: broker.subscribed("garden") == 2)
    neighbour.publish("garden", {"soil": {"wet": 5}})
    await eventually(lambda: tomte.house.mind.signals)


async def test_slow_flood_stops_at_the_days_limit(neighbour, join, drained):
    tomte = await join()
    for number in range(30):
        neighbour.publish(NOTIFY, f"Drip {number}")
        await drained(tomte)
        tomte.wait(minutes=15)
    assert len(tomte.house.heard()) == 24


async def test_retained_value_is_a_signal_and_a_steady_meter_costs_no_writes(neighbour, join, drained):
    neighbour.publish("garden", {"soil": {"wet": 18}}, retain=True)
    tomte = await join(signals=WATCHED)
    await drained(tomte)
    writes = tomte.writes
    neighbour.flood("garden", (json.dumps({"soil": {"wet": 12 + n % 2}}) for n in range(99)))
    await drained(tomte)
    assert tomte.writes == writes
    await tomte.bridge.each_minute()
    await drained(tomte)
    tomte.wait(hours=1)
    assert tomte.house.heard() == ["12:30 The plants are dry, for 30 minutes now (12 %)."]
    neighbour.publish("garden", {"soil": {"wet": 60}})
    await drained(tomte)
    tomte.wait(minutes=1)
    assert len(tomte.house.cleared()) == 1


async def test_what_comes_while_the_disk_is_full_is_passed_on_once_there_is_room(neighbour, join, drained):
    tomte = await join(signals=WATCHED)
    await drained(tomte)
    tomte.disk_full = True
    for topic, payload in ((NOTIFY, "The post is here."), ("garden", {"soil": {"wet": 18}})):
        neighbour.publish(topic, payload)
        await drained(tomte)
    tomte.disk_full = False
    await tomte.bridge.each_minute()
    await drained(tomte)
    tomte.wait(hours=1)
    assert tomte.house.heard() == [
        "12:01 The post is here.",
        "12:30 The plants are dry, for 30 minutes now (18 %).",
    ]


async def test_signal_is_not_told_while_the_broker_is_away_nor_once_it_is_unchosen(
    broker, neighbour, join, drained
):
    tomte = await join(signals=WATCHED)
    neighbour.publish("garden", {"soil": {"wet": 18}})
    await drained(tomte)
    broker.kill()
    await eventually(lambda: all(felt.unsure for felt in tomte.house.mind.signals.values()))
    tomte.wait(hours=1)
    assert (tomte.house.heard(), tomte.house.reasons()) == ([], ["unavailable"])
    await tomte.stop()
    await join(tomte.house, fails=True)
    assert tomte.house.mind.signals == {}


async def test_review_is_news_when_it_begins_grows_or_is_described(neighbour, join, drained):
    neighbour.publish("frigate/reviews", review(0, severity="alert"), retain=True)
    tomte = await join(frigate_topic="frigate/reviews")
    now, both = tomte.house.now, ["package", "person-verified"]
    described = {"title": "Delivery", "shortSummary": "A courier leaves a parcel.", "confidence": 0.9}
    for event in (
        review(now - 3600, "end", objects=["car"]),
        review(now),
        review(now),
        review(now, "update", objects=["person-verified"], sub_labels=["Bob"]),
        review(now, "update", "alert", objects=both),
        review(now, "end", "alert", objects=both),
        *[review(now, "genai", "alert", objects=both, metadata=described)] * 2,
    ):
        neighbour.publish("frigate/reviews", event)
    await drained(tomte)
    assert tomte.looks == [
        ("porch", None, ["person"], False),
        ("porch", None, ["package", "person"], True),
        ("porch", "A courier leaves a parcel.", ["package", "person"], True),
    ]
