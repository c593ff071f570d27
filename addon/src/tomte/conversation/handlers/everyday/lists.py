"""Reading a to-do list out, and adding to it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from tomte.conversation.asking import ask, ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.answers import read_subject
from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AddItems, AskList, ListRequest, WhichList
from tomte.conversation.grammar.items import split_items
from tomte.conversation.handlers.everyday.choosing import ask_which, exposed, key_words
from tomte.conversation.handlers.everyday.which_list import lists_meant, title
from tomte.language import capitalised, count, say
from tomte.promises import day_words, joined
from tomte.protocol import MAX_ITEM_CHARS, MAX_ITEMS_AT_ONCE, Called, ChangeList, Exposed, ListItem, ReadLists

PAGE_ALOUD = 12
PAGE_WRITTEN = 30

R = TypeVar("R", bound=ListRequest)


async def add_items(x: Exchange, request: AddItems) -> str | None:
    if len(request.items) > MAX_ITEMS_AT_ONCE or any(len(item) > MAX_ITEM_CHARS for item in request.items):
        return say(x.language, "lists.too_much", items=MAX_ITEMS_AT_ONCE, characters=MAX_ITEM_CHARS)
    if request.sureness == "possible":
        return offer_items(x, request, lists[0]) if len(lists := lists_meant(x, request)) == 1 else None
    return await on_one_list(x, replace(request, items=request.items or items_last_spoken_of(x)), _add)


async def ask_list(x: Exchange, request: AskList) -> str | None:
    if request.lists:
        names = [entity.name for entity in exposed(x, "todo")]
        return say(x.language, "lists.all" if names else "lists.none", names=joined(names, x.language))
    if not request.items or not (lists := lists_meant(x, request)):
        return await on_one_list(x, request, _read_out)
    called = await read_lists(x, lists)
    if called.outcome != "answered":
        return unread(x, called)
    found = [item for said in request.items for item in fitting(said, called.items)]
    missing = [said for said in request.items if not fitting(said, called.items)]
    if not found and request.sureness == "possible":
        return None
    said = [
        say(
            x.language,
            "lists.has" if request.whether and not missing else "lists.has_too",
            items=spoken(x, own),
            list=title(x, one),
        )
        for one in lists
        if (own := [item.summary for item in found if item.list_id == one.entity_id])
    ]
    holder = next((one for one in lists if found and one.entity_id == found[0].list_id), lists[0])
    remember(
        x, replace(request, items=tuple(missing) or request.items), holder if found or not lists[1:] else None
    )
    if missing:
        where = title(x, lists[0]) if len(lists) == 1 else say(x.language, "lists.on_any")
        key = "lists.lacks_too" if found else "lists.lacks"
        said.append(say(x.language, key, items=spoken(x, missing), list=where))
    return " ".join(map(capitalised, said))


async def on_one_list(
    x: Exchange, request: R, then: Callable[[Exchange, R, Exposed], Awaitable[str | None]]
) -> str | None:
    """Go on with the list that is meant, which may have to be asked for."""
    lists, everything = lists_meant(x, request), exposed(x, "todo")
    if len(lists) == 1:
        return await then(x, request, lists[0])
    if not lists and request.sureness != "plain" and not (request.sureness == "likely" and request.items):
        return None
    if not everything:
        x.otherwise = say(x.language, "lists.none") if request.sureness == "plain" else x.otherwise
        return None
    key = "lists.which" if lists else "lists.no_such_which" if everything[1:] else "lists.no_such_use"
    options = {entity.name: entity for entity in lists or everything}
    return ask_which(x, key, options, lambda x, chosen: then(x, request, chosen))


async def read_lists(x: Exchange, lists: Sequence[Exposed]) -> Called:
    x.off_record = True  # a list may be shared with people outside, whose words no prompt should show
    return await x.home_calls.call(ReadLists(entity_ids=tuple(entity.entity_id for entity in lists)))


def unread(x: Exchange, called: Called) -> str:
    return called.text or say(x.language, "lists.unread")


def fitting(said: str, items: Sequence[ListItem]) -> list[ListItem]:
    """The items of just these words or, if there are none, those that have them."""
    wanted = key_words(said)
    exact = [item for item in items if key_words(item.summary) == wanted]
    return exact or [item for item in items if wanted and wanted <= key_words(item.summary)]


def spoken(x: Exchange, items: Sequence[str]) -> str:
    return joined(list(dict.fromkeys(items)), x.language)


def remember(x: Exchange, request: ListRequest, entity: Exposed | None) -> None:
    """For "and bread too", and "take that off again"."""
    x.session.latest.errand = replace(request, which=WhichList(entity.name if entity else ""))


def items_last_spoken_of(x: Exchange) -> tuple[str, ...]:
    last = x.last_errand
    return last.items if isinstance(last, ListRequest) else ()


def offer_items(x: Exchange, request: AddItems, entity: Exposed) -> str:
    words = say(x.language, "lists.offer", items=spoken(x, request.items), list=title(x, entity, "to"))
    return ask_yes_no(x, words, lambda x: _add(x, request, entity))


async def _add(x: Exchange, request: AddItems, entity: Exposed) -> str:
    if not request.items:
        which = WhichList(entity.name)
        question = say(x.language, "lists.ask_what")
        return ask(x, question, _read_items, lambda x, items: add_items(x, AddItems(items, which)))
    listed = {key_words(item.summary) for item in (await read_lists(x, [entity])).items}
    known = [item for item in request.items if key_words(item) in listed]
    new = {capitalised(item): item for item in request.items if item not in known}
    said = []
    remember(x, request, entity)
    if new:
        x.acted = True
        called = await x.home_calls.call(
            ChangeList(entity_id=entity.entity_id, action="add", items=tuple(new))
        )
        if added := [item for summary, item in new.items() if summary in called.changed]:
            said.append(say(x.language, "lists.added", items=spoken(x, added), list=title(x, entity, "to")))
        if left := [item for item in new.values() if item not in added]:
            said.append(called.text or say(x.language, "lists.not_added", items=spoken(x, left)))
    if known:
        key = "lists.already_too" if new else "lists.already"
        said.append(capitalised(say(x.language, key, items=spoken(x, known), list=title(x, entity))))
    return " ".join(said)


def _read_items(text: str, context: Context) -> tuple[str, ...] | None:
    words = read_subject(text, context)
    return (split_items(words) or None) if words else None


async def _read_out(x: Exchange, request: AskList, entity: Exposed) -> str:
    called = await read_lists(x, [entity])
    if called.outcome != "answered":
        return unread(x, called)
    remember(x, AskList(), entity)
    if not called.items:
        return capitalised(say(x.language, "lists.empty", list=title(x, entity)))
    things = count(x.language, "lists.things", len(called.items))
    heading = capitalised(say(x.language, "lists.heading", things=things, list=title(x, entity)))
    return f"{heading} {await _page(x, called.items)}"


async def _page(x: Exchange, items: Sequence[ListItem]) -> str:
    size = PAGE_WRITTEN if x.person else PAGE_ALOUD
    said = f"{joined([_line(x, item) for item in items[:size]], x.language)}."
    if not items[size:]:
        return said
    x.session.latest.next_page = more = partial(_page, items=items[size:])
    return f"{said} {ask_yes_no(x, x.words('ask_more', number=len(items) - size), more, 'all_right')}"


def _line(x: Exchange, item: ListItem) -> str:
    if item.due is None:
        return item.summary
    day = day_words(datetime.fromtimestamp(item.due, x.zone), x.now, x.language)
    return say(x.language, "lists.due", item=item.summary, day=day)
