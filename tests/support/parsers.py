"""Each parser that is Tomte's own, with a sound input to start from."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from tests.support.house import ZONE
from tests.support.porch import drawn
from tomte.appliance.options import read_options
from tomte.cameras import describing
from tomte.conversation import grammar, sentences, tools
from tomte.conversation.curiosity import events
from tomte.conversation.tool import MisuseError
from tomte.core import decide
from tomte.errors import TomteError
from tomte.gallery import picturing
from tomte.llm import honesty, routing
from tomte.llm.ask import ShapeError
from tomte.llm.models import ModelError, ToolCall
from tomte.llm.ollama.gguf_import import pair_in
from tomte.llm.speakable import MAX_CHARS, Speakable
from tomte.memory import dates, extraction
from tomte.memory.excerpt import Excerpt, told_in
from tomte.memory.export import jsonl
from tomte.memory.export.parcel import Parcel
from tomte.memory.export.times import Times
from tomte.memory.schema import Turn
from tomte.mind.moment import Think
from tomte.mqtt import frigate, payloads
from tomte.mqtt.broker import MAX_PACKET_BYTES
from tomte.mqtt.options import mqtt_options
from tomte.musing import prompts
from tomte.night import journal, schedule
from tomte.protocol import MAX_SKILL_BYTES, MAX_TEXT_CHARS, CameraInfo, Loop, ProtocolError, decode
from tomte.replay.history import read_history, read_home, settle_entities
from tomte.settings import Settings
from tomte.skills import schema
from tomte.skills.bounded_json import from_json
from tomte.skills.skill import read_skill

NOW = datetime(2027, 3, 27, 23, 50, tzinfo=ZONE)  # the clocks change tonight
ANSWER_CHARS = 100_000  # the most that a provider may give
SKILL = {
    path.name: path.read_bytes() for path in (Path(__file__).parents[2] / "addon/skills/calories").glob("*.*")
}
SAID = "I drink green tea because I sleep badly. Remind me of my interview tomorrow at ten."
TURN = Turn(conversation="c", speaker="anna", time=NOW.timestamp(), text=SAID)


@dataclass(frozen=True)
class Parser:
    """`read` takes a text and a scratch folder. A `sound` input that is no text is given as JSON."""

    read: Callable[[str, Path], object]
    sound: object
    size: int = MAX_TEXT_CHARS
    refusal: type[Exception] | tuple[()] = ()
    lines: bool = False

    def text(self, value):
        if self.lines and isinstance(value, list):
            return "\n".join(map(json.dumps, value))
        return value if isinstance(self.sound, str) else json.dumps(value)


def in_file(read, name="input"):
    def through_a_file(text, folder):
        (folder / name).write_text(text, "utf-8")
        return read(folder / name)

    return through_a_file


def history(path):
    download = read_history(path)
    return list(download.changes()), settle_entities(download, None)


def memory_file(text, _):
    empty = SimpleNamespace(items=lambda _: {}, namesakes=lambda *_: ())
    with closing(Parcel(empty, Times())) as parcel:
        parcel.read(text.encode(), "file")
        parcel.check()
        items = [staged.item for batch in parcel.batches() for staged in batch]
    return [jsonl.record_of(item) for item in (*items, *(e for _, e in parcel.section_records.values()))]


def spoken(language, text, _):
    context = grammar.Context(NOW, language, {"ben": "Ben"})
    return (
        sentences.recognise(text, language),
        grammar.read(text, context) or grammar.read_implied(text, context),
        grammar.find_time(text, context),
        grammar.find_look_back(text, context),
        honesty.intent_of(text, names_a_device=True),
        [news.event and events.times(news, language, None) for news in events.read(text, context)],
    )


def dated(text, _):
    period = dates.period_in(text, NOW.date())
    return period and period.times(ZONE)


def streamed(text, _):
    speech, step = Speakable(), 1 + len(text) // 50
    pieces = (text[start : start + step] for start in range(0, len(text), step))
    return [sentence for piece in pieces for sentence in speech.feed(piece)] + speech.finish()


def tool_call(text, _):
    """As loosely as it may come from a model server."""
    try:
        given = dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return None
    return tools.read(ToolCall("use_tool", given))


_PICTURE = drawn()


def answering(ask):
    """For a parser that asks the model itself."""

    def read(text, _):
        async def answer(*_arguments, **_options):
            return text

        return asyncio.run(ask(SimpleNamespace(ask=answer, see=answer)))

    return read


async def seen(model):
    sighting = await describing.see(model, _PICTURE, CameraInfo("camera.porch", "Porch"), "en", "soon")
    return describing.nameless(sighting, ["Anna"], "en")


def shaped(shape, text):
    with suppress(ShapeError):
        return shape.read(text)
    return None


def decided(text, _folder):
    answer = shaped(decide._Answer, text)
    return answer and decide._checked(answer, _THINK)


async def extracted(model):
    told = Excerpt([TURN], [TURN])
    plan = await extraction.extract(told, [*told_in(told, {})], model, {}, ZONE)
    return plan and plan.changes


async def dreamt(model):
    answer = await journal.DREAM.ask(model, {})
    return answer and journal.checked_dream(answer.text, [TURN.text], "en")


def review(text, _):
    looks = []

    def look(_camera, description, *, objects, alert):
        looks.append(describing.hearsay(description or "", objects, alert=alert))

    frigate.Reviews(look).hear(text.encode(), 0)
    return looks


def skill_file(name):
    return lambda text, _: read_skill(SKILL | {name: text.encode()}).description


def arguments(text, _):
    value = from_json(text, 8000, "the arguments")
    schema.check(read_skill(SKILL).tool("log").parameters, value, "arguments")
    return value


def gguf(path):
    path.with_name("mmproj.gguf").write_bytes(b"GGUF")
    return [file.name for file in pair_in(path.parent)]


_AT = {"time": "2026-05-08T13:56:00+02:00"}
_NODE = {"type": "node", "kind": "goal", "name": "tea", "summary": "tea", "quote": "tea", "sources": ["1"]}
_NODE |= {"speaker": "anna", "weight": 3} | dict.fromkeys(("said", "since", "heated"), _AT["time"])
_POLICY = {
    "hosts": ["example.org", "http://nas.local:8080"],
    "secrets": {"key": {"hosts": ["example.org"], "header": "Authorization", "prefix": "Bearer "}},
    "signals": {"today": {"name": {"en": "Too much"}, "comparison": "above", "limit": 2500, "minutes": 5}},
}
_THINK = Think("1", "en", "The door is open.", ("door",), ("speak", "drop"))
_SIGNAL = {"topic": "a/b", "name": "Cold", "comparison": "below", "value": 3, "field": "a.b", "minutes": 5}

PARSERS = {
    "frame": Parser(
        lambda text, _: decode(text),
        {"type": "notify", "key": "k", "text": "Hi", "people": ["a"], "at": 1.5, "data": {"a": [1]}},
        ANSWER_CHARS,
        ProtocolError,
    ),
    "history": Parser(
        in_file(history),
        "entity_id;state;last_changed\nbinary_sensor.door;on;2026-01-31T18:30:00.123Z\n"
        'sensor.power;"1.234,5";31.01.2026 18:31:07\nsensor.power;1,5e3;Jan 31, 2026 6:32 pm +01:00\n'
        "light.hall;off;46053,77\nlight.hall;on;1769884500000\n",
        ANSWER_CHARS,
        TomteError,
    ),
    "home file": Parser(
        in_file(read_home),
        {
            "time_zone": "Europe/Berlin",
            "residents": 2,
            "entities": [
                {"entity_id": "light.hall", "name": "Hall", "area": "Hall", "unit": "W", "labels": []}
            ],
        },
        ANSWER_CHARS,
        TomteError,
    ),
    "memory file": Parser(
        memory_file,
        [
            jsonl.HEADER,
            {"id": 1, "conversation": "c", "speaker": "anna", "text": "Tea", **_AT},
            *(_NODE | {"id": name} for name in "ab"),
            {"type": "link", "id": "l", "start": "a", "relation": "because", "end": "b", "sources": ["1"]},
            {"type": "note", "id": "n", "kind": "core", "text": "Tea", "private_to": "anna", **_AT},
            {"type": "habit", "kind": "shorter", "sources": ["1"], **_AT},
            {"type": "skill_data", "skill": "tea", "key": "k", "value": {"a": [1]}, "private_to": "anna"},
        ],
        ANSWER_CHARS,
        TomteError,
        lines=True,
    ),
    "reminder": Parser(
        partial(spoken, "en"), "Please remind Ben tomorrow evening at half past 7 to turn off the hall light"
    ),
    "length of time": Parser(
        partial(spoken, "en"), "Be quiet for the next two and a half hours, until 18:30"
    ),
    "напоминание": Parser(
        partial(spoken, "ru"), "Напомни мне в пятницу в 7 часов вечера, что у меня экзамен"
    ),
    "date": Parser(dated, "On the 7th of May 2026, last Monday, 3 years ago, через два дня"),
    "cron line": Parser(lambda text, _: schedule.fault_in(text) or "sound", "30 2 1-9/2,L jan *", 255),
    "speech": Parser(
        streamed, "<think>Hm.</think>**Yes**, Dr. Berg! See [this](x).\n1. _It_ is -3.5 °C", MAX_CHARS
    ),
    "tool call": Parser(
        tool_call, {"name": "timer", "arguments": {"minutes": [5]}}, ANSWER_CHARS, MisuseError
    ),
    "provider's turn": Parser(
        lambda text, _: routing._read_turn(text),
        {"tool": "recall", "arguments": '{"query": "tea"}', "words": "Well."},
        ANSWER_CHARS,
        ModelError,
    ),
    "decision": Parser(
        decided,
        {"decision": "speak", "words": "The door is still open."},
        ANSWER_CHARS,
    ),
    "extraction": Parser(answering(extracted), {"kind": "preference", "name": "green tea"}, ANSWER_CHARS),
    "musing": Parser(
        answering(lambda model: prompts.reflect(model, [TURN], [Loop("1", "thought", "tea")], "en", ZONE)),
        {
            "kind": "goal",
            "name": "interview",
            "question": "How was the interview?",
            "matter": "closed",
        },
        ANSWER_CHARS,
    ),
    "night": Parser(answering(dreamt), {"dream": "I dreamt of green tea. It sang."}, ANSWER_CHARS),
    "scene": Parser(
        answering(lambda model: picturing.PICTURE.ask(model, {})),
        {"symbol": "fox", "title": "A fox"},
        ANSWER_CHARS,
    ),
    "sight": Parser(
        answering(seen),
        {"description": "A *man* at www.a.org."},
        ANSWER_CHARS,
        ModelError,
    ),
    "mqtt message": Parser(
        lambda text, _: payloads.message(text.encode(), 0),
        {"message": "Post", "title": "Box", "people": ["anna"], "urgency": "low", "expires_in_minutes": 5},
        MAX_PACKET_BYTES,
        TomteError,
    ),
    "mqtt value": Parser(
        lambda text, _: payloads.value(text.encode(), "a.b"), {"a": {"b": 2.5}}, MAX_PACKET_BYTES, TomteError
    ),
    "mqtt signals": Parser(
        lambda text, _: bool(mqtt_options(Settings(mqtt_url="mqtt://127.0.0.1", mqtt_signals=text))),
        [_SIGNAL],
        refusal=TomteError,
    ),
    "frigate": Parser(
        review,
        {
            "after": {"id": "1", "camera": "porch", "severity": "alert", "end_time": 5}
            | {"data": {"objects": ["person"], "metadata": {"scene": "A parcel lies there."}}}
        },
        MAX_PACKET_BYTES,
        TomteError,
    ),
    "SKILL.md": Parser(
        skill_file("SKILL.md"),
        '---\nname: tea\ndescription: "Brew: tea \\U0001F375"\n'
        "allowed-tools: [&a Bash, *a]\n---\n# Tea\n```sh\nls\n```\n",
        MAX_SKILL_BYTES // 2,
        TomteError,
    ),
    "policy.json": Parser(skill_file("policy.json"), _POLICY, 16_000, TomteError),
    "tools.json": Parser(skill_file("tools.json"), json.loads(SKILL["tools.json"]), 16_000, TomteError),
    "skill arguments": Parser(arguments, {"food": "tea", "kcal": 2}, 8000, TomteError),
    "gguf": Parser(in_file(gguf, "model.gguf"), "GGUF\3\0\0\0", refusal=ModelError),
    "add-on options": Parser(
        in_file(lambda path: read_options(path, {})),
        {
            "store": "sqlite",
            "mqtt": True,
            "fast_model": "a:4b",
            "context_tokens": 4096,
            "mqtt_signals": [_SIGNAL],
        }
        | {
            "ollama_url": "http://192.0.2.1:11434",
            "neo4j_url": "bolt://[::1]:7687",
            "bolt_password": "12345678",
        },
    ),
}
