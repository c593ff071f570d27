"""Reading out the promises that wait, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import ListPromises, NextPage, Selection
from tomte.conversation.handlers.promises.selecting import fitting, line, names_days, out_of_sight
from tomte.language import capitalised, count
from tomte.mind.moment import Moment
from tomte.promises import Waiting, waiting

PAGE_ALOUD = 5
PAGE_WRITTEN = 10
_PLURALS = {"watch": "watches", "wish": "wishes"}


async def list_promises(x: Exchange, request: ListPromises) -> str:
    return await _page(x, request.which, 0)


async def next_page(x: Exchange, _request: NextPage) -> str | None:
    more = x.session.before.next_page
    return await more(x) if more else None


async def _page(x: Exchange, which: Selection, start: int) -> str:
    end = start + (PAGE_WRITTEN if x.person else PAGE_ALOUD)
    found = await x.peek(lambda m: _matching(m, x, which))
    that_time = names_days(x, which.time)
    lines = await x.peek(lambda m: [line(m, x, one, that_time=that_time) for one in found[start:end]])
    x.session.latest.promises = x.session.latest.listed = tuple(one.promise.id for one in found)
    said = [f"{capitalised(words)}." for words in lines]
    if start == 0 or not said:
        said = [*_heading(x, which, found), *said]
        is_plain = found and which.kind == "alarm"  # the alarms of a speaker need no word about phones
        said += [] if is_plain else out_of_sight(x, which)
    if (left := len(found) - end) > 0:
        x.session.latest.next_page = more = partial(_page, which=which, start=end)
        said.append(ask_yes_no(x, x.words("ask_more", number=left), more, "all_right"))
    return " ".join(said)


def _matching(m: Moment, x: Exchange, which: Selection) -> list[Waiting]:
    """Commands, watches and messages are listed after the reminders, for want of a common noun."""
    known = waiting(m, x.promises, None, x.person)
    found = fitting(x, which, known)
    if which.kind != "reminder" or which.position is not None:
        return found
    others = [
        one for one in known if one.promise.kind in ("command", "watch", "message") and one not in found
    ]
    return found + fitting(x, replace(which, kind=None), others)


def _heading(x: Exchange, which: Selection, found: Sequence[Waiting]) -> list[str]:
    if not found:
        kind = which.kind or "reminder"
        is_narrowed = which.subject or which.time or (which.who and not which.who.me)
        return [x.words(f"no_such_{kind}" if is_narrowed else f"no_{kind}_waiting")]
    kinds = {one.promise.kind for one in found}
    noun = kinds.pop() if len(kinds) == 1 else "thing"
    return [count(x.language, f"promises.{_PLURALS.get(noun, f'{noun}s')}", len(found))] if found[1:] else []
