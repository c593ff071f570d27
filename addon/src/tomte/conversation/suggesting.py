"""Things to say that suit this home. One that names a thing, or needs a right, is tried out first."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from tomte.conversation import grammar
from tomte.conversation.agenda.reading import hear_request
from tomte.conversation.agenda.rehearsing import Line, OnlyReading, rehearse
from tomte.conversation.exchange import Exchange, Session
from tomte.conversation.grammar.errands import AskList
from tomte.conversation.handlers import commands
from tomte.conversation.handlers.everyday.choosing import exposed
from tomte.conversation.handlers.everyday.which_list import lists_meant, title
from tomte.conversation.questions import kinds
from tomte.conversation.questions.finding import find_meant
from tomte.conversation.questions.meaning import index_of
from tomte.conversation.questions.rights import rights_of
from tomte.language import say, spoken_language
from tomte.protocol import Exposed, Step, Suggestion

MAX_SUGGESTIONS = {"chat": 6, "agenda": 5}
MAX_TRIES = 3  # names for one sentence

Check = Callable[[Exchange, str], Awaitable[bool]]


@dataclass(frozen=True)
class _Idea:
    """The sentence `suggestions.<key>`, with each of the `names` that this home has for it."""

    key: str
    names: Callable[[Exchange], Iterable[str]]
    works: Check | None = None
    acts: bool = False


async def suggest(x: Exchange, place: str) -> list[Suggestion]:
    x = replace(x, act=x.peek, home_calls=OnlyReading(x.home_calls))
    found: list[Suggestion] = []
    for idea in _IDEAS[place]:
        if len(found) < MAX_SUGGESTIONS[place] and (text := await _first_that_works(x, idea)):
            found.append({"text": text, "acts": idea.acts})
    return found


async def _first_that_works(x: Exchange, idea: _Idea) -> str | None:
    for name in islice(dict.fromkeys(idea.names(x)), MAX_TRIES):
        text = say(x.language, f"suggestions.{idea.key}", name=name)
        if spoken_language(text, x.language) != x.language:  # a long name in another alphabet
            continue
        if idea.works is None or await idea.works(replace(x, session=Session("", x.session.used)), text):
            return text
    return None


def _always(_x: Exchange) -> list[str]:
    return [""]


def _named(domain: str, device_class: str | None = None) -> Callable[[Exchange], list[str]]:
    def names(x: Exchange) -> list[str]:
        fitting = (one for one in exposed(x, domain) if device_class in (None, one.device_class))
        return [one.name for one in fitting if x.devices.namesakes[one.name] == 1]

    return names


def _lights(x: Exchange) -> Iterator[str]:
    """A light that is named "Kitchen" is "the Kitchen light"."""
    for known in x.devices.names.by_id.values():
        if known.domain == "light" and x.devices.namesakes[name := known.entity.name] == 1:
            yield say(
                x.language, f"lights.{'as_named' if known.own & known.called else 'with_noun'}", name=name
            )


def _lists(x: Exchange) -> list[str]:
    return [title(x, entity) for entity in exposed(x, "todo")]


def _rooms_with_a_thermometer(x: Exchange) -> list[str]:
    return [one.places[0] for one in exposed(x, "sensor") if one.device_class == "temperature" and one.places]


def _ways_in(x: Exchange) -> list[str]:
    def is_one(entity: Exposed) -> bool:
        return kinds.is_a(entity, kinds.LOCKS | kinds.WAYS_IN)

    return [""] * any(map(is_one, x.devices.by_id.values()))


def _others(x: Exchange) -> list[str]:
    return [name for person, name in x.names.items() if person != x.person]


async def _makes_a_promise(x: Exchange, text: str) -> bool:
    reading = await rehearse(x, [Line(text, x.now)], hear_request)
    return reading is not None and bool(reading.promises)


async def _works_one_device(x: Exchange, text: str) -> bool:
    taken: list[Step] = []

    async def note(_x: Exchange, steps: tuple[Step, ...]) -> str:
        taken.extend(steps)
        return text

    if grammar.read(text, x.context) is None:  # which a conversation tries first
        await commands.settle(x, text, note)
    return len(taken) == 1 and x.devices.by_id[taken[0].entity_id].name in text


async def _names_one_list(x: Exchange, text: str) -> bool:
    request = grammar.read(text, x.context)
    return isinstance(request, AskList) and len(lists_meant(x, request)) == 1


async def _finds_a_sensor(x: Exchange, text: str) -> bool:
    index = await asyncio.to_thread(index_of, x.devices)
    if not (question := grammar.read_home_question(text, x.context, index.names)) or not question.topics:
        return False
    meant = await find_meant(x, question, question.things[0], question.topics[0])
    return meant is not None and len(meant.entities) == 1


async def _may_know_who_is_home(x: Exchange, _text: str) -> bool:
    return (await rights_of(x)).role != "guest"


def _promise(key: str, names: Callable[[Exchange], Iterable[str]] = _always) -> _Idea:
    return _Idea(key, names, _makes_a_promise, acts=True)


_DOOR_WATCH = _promise("door_watch", _named("binary_sensor", "door"))
_ARRIVAL_WATCH = _promise("arrival_watch", _others)
_IDEAS = {
    "chat": (
        _Idea("weather", _named("weather")),
        _Idea("calendar", _named("calendar")),
        _Idea("list", _lists, _names_one_list),
        _Idea("who_is_home", _named("person"), _may_know_who_is_home),
        _Idea("light", _lights, _works_one_device, acts=True),
        _DOOR_WATCH,
        _Idea("temperature", _rooms_with_a_thermometer, _finds_a_sensor),
        _Idea("locked_up", _ways_in),
        _ARRIVAL_WATCH,
        _promise("alarm"),
        _Idea("abilities", _always),
    ),
    "agenda": (
        _promise("reminder"),
        _promise("shared_reminder"),
        _promise("alarm"),
        _promise("timed_light", _lights),
        _DOOR_WATCH,
        _ARRIVAL_WATCH,
    ),
}
