"""Reading out the promises that wait, a page at a time."""

from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import ListPromises, NextPage, Selection
from tomte.conversation.handlers.selecting import fitting, line
from tomte.language import capitalised, count
from tomte.mind.moment import Moment
from tomte.promises import waiting

PAGE_ALOUD = 5
PAGE_WRITTEN = 10


async def list_promises(x: Exchange, request: ListPromises) -> str:
    return await _page(x, request.which, 0)


async def next_page(x: Exchange, _request: NextPage) -> str | None:
    more = x.session.before.next_page
    return await more(x) if more else None


async def _page(x: Exchange, which: Selection, start: int) -> str:
    size = PAGE_WRITTEN if x.person else PAGE_ALOUD
    on_one_day = grammar.span_of(which.time, x.now.date()) is not None and not which.time.repeat

    def read(m: Moment) -> tuple[list[str], list[str], list[str]]:
        known = waiting(m, x.promises, None, x.person)
        found = fitting(x, which, known)
        if which.kind == "reminder":  # a timed command has no noun of its own
            commands = [one for one in known if one.promise.kind == "command"]
            found += (
                fitting(x, Selection(None, which.subject, which.time), commands)
                if which.position is None
                else []
            )
        lines = [line(m, x, one, that_time=on_one_day) for one in found[start : start + size]]
        return lines, [one.promise.id for one in found], [one.promise.kind for one in found]

    lines, ids, kinds = await x.peek(read)
    x.session.latest.promises, x.session.latest.listed = tuple(ids), tuple(ids)
    said = [f"{capitalised(words)}." for words in lines]
    kind = which.kind or "reminder"
    if not ids:
        is_narrowed = which.subject or which.time or (which.who and not which.who.me)
        said = [x.words(f"no_such_{kind}" if is_narrowed else f"no_{kind}_waiting")]
    elif start == 0 and len(ids) > 1:
        noun = kinds[0] if len(set(kinds)) == 1 else "thing"
        said.insert(0, count(x.language, f"promises.{noun}s", len(ids)))
    if x.needs_a_name and start == 0 and kind == "reminder":
        said.append(x.words("only_shared_reminders"))
    if (left := len(ids) - start - size) > 0:
        x.session.latest.next_page = more = partial(_page, which=which, start=start + size)
        said.append(ask_yes_no(x, x.words("ask_more", number=left), more, "all_right"))
    return " ".join(said)
