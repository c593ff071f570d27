import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from script.devkit.mosquitto import PASSWORD, USER
from tests.support.house import ANNA, SMOKE
from tests.support.neighbour import Neighbour
from tests.support.waiting import eventually
from tests.support.wire import connected, serving, tomte
from tomte.errors import TomteError
from tomte.mqtt.options import mqtt_options
from tomte.protocol import AddDesire, Deliver, Status
from tomte.settings import Settings

SIGNAL = {"topic": "garden/soil", "name": "Dry", "comparison": "below", "value": 20}


async def test_late_display_gets_the_levels_and_no_old_message(broker, neighbour, join):
    tomte = await join()
    tomte.house.send(AddDesire(text="to see the snow", intensity=0.3))
    tomte.house.notify("The bins go out tonight.")
    tomte.wait(minutes=2)
    await eventually(lambda: neighbour.got("tomte/message"))
    display = Neighbour(broker)
    await eventually(lambda: len(display.packets) == 8)
    display.close()
    assert {packet.topic: packet.payload.decode() for packet in display.packets if packet.retain} == {
        "tomte/status": "online",
        "tomte/energy": "100",
        "tomte/mood": "content",
        "tomte/pressure/desire": "30",
        "tomte/pressure/thought": "0",
        "tomte/pressure/contact": "0",
        "tomte/pressure/concern": "0",
        "tomte/pressure/social_debt": "0",
    }
    assert neighbour.got("tomte/energy") == ["100"]


async def test_household_messages_are_published_and_private_ones_are_not(neighbour, join):
    tomte = await join()
    tomte.house.notify("Ben's present is in the shed.", people=("anna",))
    tomte.wait(minutes=1)
    tomte.house.set(SMOKE, "on")
    tomte.wait(seconds=0)
    assert json.loads(*await eventually(lambda: neighbour.got("tomte/message"))) == {
        "text": "Kitchen smoke has detected smoke!",
        "urgency": "urgent",
        "source": "concern",
        "silent": False,
        "time": "2027-01-11T11:01:00+00:00",
    }
    assert len(tomte.house.heard(ANNA)) == 2
    assert not any(b"present" in packet.payload for packet in neighbour.packets)


async def test_broker_restart_is_one_problem_and_then_all_works_again(broker, neighbour, join, drained):
    tomte = await join()
    tomte.wait(minutes=1)
    broker.kill()
    await eventually(lambda: tomte.problems)
    tomte.wait(minutes=5)
    broker.start()
    await eventually(lambda: broker.subscribed("tomte/notify") == 2)
    await neighbour.ready()
    neighbour.publish("tomte/notify", "The post is here.")
    await drained(tomte)
    tomte.wait(minutes=1)
    assert tomte.problems == [
        f"the MQTT broker at 127.0.0.1:{broker.port} cannot be reached: Connection refused",
        None,
    ]
    assert tomte.house.heard() == ["12:07 The post is here."]
    display = Neighbour(broker)
    assert await eventually(lambda: display.got("tomte/energy")) == ["100"]
    display.close()


async def test_wrong_login_is_named(join):
    tomte = await join(password="a wrong password", fails=True)
    assert tomte.problems[0].endswith("refused the connection: Not authorized")


async def test_certificate_must_be_trusted_and_for_that_host(broker, join):
    unknown = await join(url=broker.tls_url, fails=True)
    other = await join(url=f"mqtts://localhost:{broker.tls_port}", ca_file=broker.certificate, fails=True)
    assert unknown.problems[0].endswith("cannot be trusted: self-signed certificate")
    assert "cannot be trusted: Hostname mismatch" in other.problems[0]


async def test_wrong_port_is_named(broker, join):
    async with TestServer(web.Application()) as page:
        for port in (broker.tls_port, page.port):
            tomte = await join(url=f"mqtt://127.0.0.1:{port}", fails=True)
            assert tomte.problems[0].endswith("check the port, and whether it needs mqtts://")
            await tomte.stop()


async def test_stopping_leaves_the_will(neighbour, join):
    await (await join()).stop()
    await eventually(lambda: neighbour.got("tomte/status") == ["online", "offline"])


async def test_daemon_waits_for_a_broker_over_tls_and_leaves_its_will_when_killed(broker, tmp_path, capfd):
    flags = ("--mqtt-url", broker.tls_url, "--mqtt-ca-file", broker.certificate, "--mqtt-prefix", "home/elf")
    broker.stop()
    with serving(tmp_path, *flags, "--mqtt-user", USER, "--mqtt-password", PASSWORD):
        async with connected(tmp_path) as home:
            await home.be_the_home()
            await home.next(Status, lambda status: "mqtt" in status.problems)
            broker.start()
            await eventually(lambda: broker.subscribed("home/elf/notify"), 90)
            display = Neighbour(broker, "home/#")
            await display.ready()
            display.publish("home/elf/notify", "The post is here.")
            assert (await home.next(Deliver, lambda push: push.title == "MQTT")).text == "The post is here."
    await eventually(lambda: display.got("home/elf/status") == ["online", "offline"])
    display.close()
    log = capfd.readouterr().err
    assert (log.count("cannot be reached"), log.count("Traceback"), PASSWORD in log) == (1, 0, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"url": "http://broker"}, "must be mqtt://"),
        ({"url": "mqtt://broker:99999"}, "must be mqtt://"),
        ({"url": "mqtt://a..b"}, "must be mqtt://"),
        ({"url": "mqtt://me:secret@broker"}, "not in --mqtt-url"),
        ({"url": None, "frigate_topic": "frigate/reviews"}, "need --mqtt-url"),
        ({"password": "secret"}, "needs --mqtt-user"),
        ({"ca_file": __file__}, "needs an mqtts://"),
        ({"url": "mqtts://broker", "ca_file": __file__}, "holds no PEM"),
        ({"url": "mqtts://broker", "ca_file": f"{__file__}.missing"}, "cannot read"),
        ({"prefix": "tomte/#"}, "--mqtt-prefix: a topic"),
        ({"frigate_topic": "tomte/notify"}, "not two of these"),
        ({"signals": "[{"}, "not JSON"),
        ({"signals": json.dumps([SIGNAL] * 51)}, "at most 50"),
        ({"signals": json.dumps([SIGNAL, SIGNAL | {"value": "dry"}])}, "entry 2: below needs a number"),
        ({"signals": json.dumps([SIGNAL | {"topic": "garden/+"}])}, "entry 1: a topic"),
        ({"signals": json.dumps([SIGNAL | {"minute": 3}])}, "no setting 'minute'"),
    ],
)
def test_bad_flag_is_named(flags, cause):
    given = {"mqtt_url": "mqtt://broker"} | {f"mqtt_{name}": value for name, value in flags.items()}
    with pytest.raises(TomteError, match=cause) as refusal:
        mqtt_options(Settings(**given))
    assert "secret" not in str(refusal.value)


def test_bad_flag_exits_with_one_line(tmp_path):
    done = tomte("serve", "--data", tmp_path, "--mqtt-url", "broker")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "mqtt://host" in done.stderr
