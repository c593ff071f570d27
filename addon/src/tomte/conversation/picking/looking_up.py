"""An open question: code fetches what may answer it, a model picks, and code reads that out.

So an invitation's words, which are a stranger's, can at worst have the wrong note read out.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.commands.wording import name_of
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import AskCalendar, AskList, WhichList
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.windows import Window, window_of
from tomte.conversation.handlers import handle
from tomte.conversation.handlers.everyday.calendars import read_events
from tomte.conversation.handlers.everyday.choosing import exposed
from tomte.conversation.handlers.everyday.lists import read_lists
from tomte.conversation.handlers.everyday.window_words import local
from tomte.conversation.picking.choices import is_homely
from tomte.conversation.picking.prompt import Picker
from tomte.conversation.questions.sightings import look_at
from tomte.language import fold
from tomte.llm.budget import clipped
from tomte.memory import Answer, Hit, Told, spoken
from tomte.protocol import CalendarEntry, Exposed
from tomte.vocabulary import names_in
from tomte.words import coverage, words

AHEAD = timedelta(days=31)
MAX_OF_A_KIND = 4
MAX_NOTE_CHARS = 110
TITLE_WORDS = 6
_READ_OTHERWISE = ("todo", "calendar", "weather", "person", "script", "scene")


@dataclass(frozen=True)
class _Note:
    """A model sees the `title` and the `detail`, and answers with the title."""

    title: str
    detail: str
    tell: Callable[[], Awaitable[str | None]]

    @property
    def line(self) -> str:
        return clipped(f"{self.title} {self.detail}", MAX_NOTE_CHARS)


async def look_up(x: Exchange, picker: Picker, remembered: Sequence[Hit]) -> str | None:
    """None if nothing that was fetched answers it."""
    question = x.request.text
    kinds = (_memories(x, remembered), await _events(x), await _lists(x), _devices(x))
    ranked = (sorted(notes, key=lambda note: -coverage(question, note.line)) for notes in kinds)
    fetched = [note for kind in ranked for note in kind[:MAX_OF_A_KIND]]
    sharing = [note for note in fetched if coverage(question, note.line)]
    # Asked for the capital of Peru, a small model would rather pick any note than none.
    notes = {note.title: note for note in sharing or (fetched if is_homely(question, x.context) else ())}
    title = await picker.pick_note(question, [note.line for note in notes.values()], list(notes))
    told = await notes[title].tell() if title else None
    return told if sharing or not told else x.words("may_be_it", answer=told)


async def _events(x: Exchange) -> list[_Note]:
    if not exposed(x, "calendar"):
        return []
    said = grammar.find_time(x.request.text, x.context)[0].said
    window = window_of(said, x.now) if said else None
    events = (await read_events(x, window or Window(x.now, x.now + AHEAD))).events

    def note(event: CalendarEntry) -> _Note:
        start = f"{local(x, event.start):%A}" if event.all_day else f"{local(x, event.start):%A %H:%M}"
        detail = f"({', '.join(filter(None, (start, event.location, event.description)))})"
        request = AskCalendar(said, event.summary) if window else AskCalendar(about=event.summary)
        return _Note(clipped(event.summary, MAX_NOTE_CHARS // 2), detail, partial(handle, x, request))

    first = {event.summary: event for event in reversed(events) if event.summary.strip()}
    notes = [note(event) for event in sorted(first.values(), key=lambda event: event.start)]
    whole = _Note("All plans for that time", "", partial(handle, x, AskCalendar(said)))
    return [whole, *notes] if window else notes


async def _lists(x: Exchange) -> list[_Note]:
    if not (lists := exposed(x, "todo")):
        return []
    was_off_record, items = x.off_record, (await read_lists(x, lists)).items
    x.off_record = was_off_record  # until one is read out

    def note(entity: Exposed) -> _Note:
        own = [item.summary for item in items if item.list_id == entity.entity_id]
        own.sort(key=lambda summary: -coverage(x.request.text, summary))
        request = AskList(which=WhichList(entity.name))
        return _Note(entity.name, f"({', '.join(own) or 'empty'})", partial(handle, x, request))

    said = Sentence.of(x.request.text, x.language)
    is_meant = said.find("cue.shopping") or said.find("cue.task")
    return [one for one in map(note, lists) if is_meant or coverage(x.request.text, one.line)]


def _devices(x: Exchange) -> list[_Note]:
    async def tell(entity: Exposed) -> str | None:
        x.session.entity_ids = (entity.entity_id,)
        return next((seen.sentence(x) for seen in await look_at(x, [entity])), None)

    return [
        _Note(name_of(entity.entity_id, x.devices), "(how it is now)", partial(tell, entity))
        for entity in x.devices.relevant(x.request.text, x.request.area)[:MAX_OF_A_KIND]
        if entity.entity_id.partition(".")[0] not in _READ_OTHERWISE
    ]


def _memories(x: Exchange, remembered: Sequence[Hit]) -> list[_Note]:
    """What was said of Mia is no answer about Leo, however alike the words."""
    asked = set(words(fold(x.request.text)))
    about = {fold(name) for name in x.names.values()} & asked
    about |= {fold(word.partition("'")[0]) for word in names_in(x.request.text) if word[1:]}

    async def tell(hit: Hit) -> str:
        x.recalled([hit.turn])
        return spoken(Answer([Told(hit.turn, hit.turn.text)]), x.person, x.names, x.now, x.language)

    notes = []
    for hit in remembered:
        said = hit.turn.text.split()
        told_of = fold(f"{hit.turn.text} {x.names.get(hit.turn.speaker, '')}")
        if not hit.outdated and all(name in told_of for name in about):
            notes.append(
                _Note(" ".join(said[:TITLE_WORDS]), " ".join(said[TITLE_WORDS:]), partial(tell, hit))
            )
    return notes
