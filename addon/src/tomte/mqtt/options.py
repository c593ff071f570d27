"""The broker and its topics, checked."""

import json
import ssl
from dataclasses import dataclass, field, fields
from pathlib import Path

from yarl import URL

from tomte.errors import TomteError
from tomte.mind import outside
from tomte.mqtt.broker import Broker
from tomte.mqtt.feature import Topics
from tomte.mqtt.signals import WatchedTopic
from tomte.protocol import ProtocolError, load
from tomte.settings import Settings

PORTS = {"mqtt": 1883, "mqtts": 8883}
MAX_TOPIC_CHARS = 200


@dataclass(frozen=True)
class MqttOptions:
    """The mqtt_* settings, parsed and checked."""

    host: str
    port: int
    topics: Topics
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: ssl.SSLContext | None = None

    def client(self, instance: str) -> Broker:
        from tomte.mqtt.client import PahoBroker

        return PahoBroker(
            self.host, self.port, f"tomte-{instance}", user=self.user, password=self.password, tls=self.tls
        )


def mqtt_options(settings: Settings) -> MqttOptions | None:
    url, user, password = settings.mqtt_url, settings.mqtt_user, settings.mqtt_password
    ca_file, frigate_topic = settings.mqtt_ca_file, settings.mqtt_frigate_topic
    watches = _watches(settings.mqtt_signals) if settings.mqtt_signals else ()
    if not url:
        if watches or frigate_topic:
            raise TomteError.plain("--mqtt-signals and --mqtt-frigate-topic need --mqtt-url")
        return None
    scheme, host, port = _address(url)
    if password and not user:
        raise TomteError.plain("--mqtt-password needs --mqtt-user")
    if ca_file and scheme != "mqtts":
        raise TomteError.plain("--mqtt-ca-file needs an mqtts:// address")
    frigate = _topic(frigate_topic, "--mqtt-frigate-topic") if frigate_topic else None
    topics = Topics(_topic(settings.mqtt_prefix.rstrip("/"), "--mqtt-prefix"), watches, frigate)
    if frigate == topics.notify or {topics.notify, frigate} & {watch.topic for watch in watches}:
        raise TomteError.plain("one MQTT topic can carry messages, signals or reviews, but not two of these")
    tls = _tls(ca_file) if scheme == "mqtts" else None
    return MqttOptions(host, port, topics, user or None, password or None, tls)


def _address(text: str) -> tuple[str, str, int]:
    """An error does not repeat the address, which may hold a password."""
    wrong = TomteError.plain("--mqtt-url must be mqtt://host[:port] or mqtts://host[:port]")
    try:
        url = URL(text)
        host = (url.raw_host or "").encode("idna").decode()
    except (ValueError, IndexError):  # yarl raises either
        raise wrong from None
    if url.user or url.password:
        raise TomteError.plain("put the login in --mqtt-user and --mqtt-password, not in --mqtt-url")
    if url.scheme not in PORTS or not host or url.path != "/" or url.query_string:
        raise wrong
    return url.scheme, host, url.explicit_port or PORTS[url.scheme]


def _tls(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except ssl.SSLError:
        raise TomteError.plain(f"--mqtt-ca-file: {ca_file} holds no PEM certificate") from None
    except OSError as error:
        raise TomteError.plain(f"--mqtt-ca-file: cannot read {ca_file}: {error.strerror}") from None


def _topic(text: str, place: str) -> str:
    if not (0 < len(text) <= MAX_TOPIC_CHARS and text.isprintable()) or {"+", "#"} & set(text):
        raise TomteError.plain(f"{place}: a topic has 1 to {MAX_TOPIC_CHARS} characters, and neither + nor #")
    return text


def _watches(text: str) -> tuple[WatchedTopic, ...]:
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise TomteError.plain(f"--mqtt-signals is not JSON: {error}") from None
    if not isinstance(entries, list) or len(entries) > outside.MAX_SIGNALS:
        raise TomteError.plain(f"--mqtt-signals must be a list of at most {outside.MAX_SIGNALS} signals")
    watches = []
    for number, entry in enumerate(entries, 1):
        place = f"--mqtt-signals, entry {number}"
        try:
            watches.append(watch := load(WatchedTopic, entry))
            outside.check(watch.signal)
        except (ProtocolError, TomteError) as error:
            raise TomteError.plain(f"{place}: {error}") from None
        if unknown := entry.keys() - {known.name for known in fields(WatchedTopic)}:
            raise TomteError.plain(f"{place}: there is no setting {min(unknown)!r}")
        _topic(watch.topic, place)
    return tuple(watches)
