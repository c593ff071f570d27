"""A journal's entry, put together by code: the house's day, what was learned, and what is to come."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tomte.memory import Node, Note, Turn
from tomte.night import telling
from tomte.night.day import Day, StepResult
from tomte.night.house import growth, wording
from tomte.night.house.calendar import date_of
from tomte.night.house.diary import Diary
from tomte.night.house.facts import HouseDay
from tomte.night.house.voice import Voice, escaped
from tomte.night.state import Edit, replaced, written


def compose(day: Day, prose: Note, listed: Sequence[Node | Turn], tally: Mapping[str, int]) -> StepResult:
    """`prose` has the model's words, if any, and rests on them and on what is `listed`.

    With nothing to tell there is no entry: a plan alone is not worth one.
    """
    assert day.house
    house, voice = day.house, Voice(day.language, day.diary, day.house.date.toordinal())
    parts = [
        wording.account(house, voice, day.zone),
        escaped(prose.text),
        *telling.news(day, listed, voice),
        telling.chores(day, tally),
    ]
    if not any(parts):
        return StepResult()
    date = house.date if house.facts else date_of(day.zone, day.now)
    house = house if date == house.date else replace(house, plans=())  # their "tomorrow" has come
    text = "\n\n".join(filter(None, [f"# {date}", *parts, wording.outlook(house, voice, day.zone)]))
    quoted = (source for fact in (*house.facts, *house.plans) for source in fact.sources)
    entry = replace(prose, text=text, sources=tuple(dict.fromkeys((*prose.sources, *quoted))))
    diary = growth.after(house, voice)
    return StepResult([written(entry), *_beliefs(day, house, diary, voice)], diary=diary)


def _beliefs(day: Day, house: HouseDay, diary: Diary, voice: Voice) -> list[Edit]:
    if not house.facts:
        return []
    old = {note.text: note for note in day.of("self", "hypothesis") if note.topic == growth.TOPIC}
    new = [
        old.get(text) or Note(kind=kind, time=day.now, text=text, topic=growth.TOPIC)
        for kind, text in growth.beliefs(house, diary, voice)
    ]
    return replaced([*old.values()], new)
