"""Ticking items off a to-do list, and removing them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import StrikeItems
from tomte.conversation.handlers.everyday.choosing import ask_which, key_words
from tomte.conversation.handlers.everyday.lists import (
    fitting,
    items_last_spoken_of,
    on_one_list,
    read_lists,
    remember,
    spoken,
    unread,
)
from tomte.conversation.handlers.everyday.which_list import lists_meant, title
from tomte.language import capitalised, count, say
from tomte.protocol import MAX_ITEMS_AT_ONCE, ChangeList, Exposed, ListItem

MAX_NAMED = 8

Found = Sequence[Sequence[ListItem]]  # for each item that was named, those that fit


async def strike_items(x: Exchange, request: StrikeItems) -> str | None:
    if request.everything:
        return await on_one_list(x, request, _ask_to_clear)
    request = replace(request, items=request.items or items_last_spoken_of(x))
    if not request.items:
        return x.words("nothing_meant") if request.sureness == "plain" else None
    if lists := lists_meant(x, request):
        return await _find(x, request, lists)
    return await on_one_list(x, request, lambda x, request, entity: _find(x, request, [entity]))


async def _find(x: Exchange, request: StrikeItems, lists: Sequence[Exposed]) -> str | None:
    """Words that may be about something else must name an item in full."""
    was_off_record, called = x.off_record, await read_lists(x, lists)
    is_guess = request.sureness == "possible"

    def exact(said: str) -> list[ListItem]:
        return [item for item in called.items if key_words(item.summary) == key_words(said)]

    wanted = (request.whole,) if request.whole and exact(request.whole) else request.items
    found = {said: exact(said) if is_guess else fitting(said, called.items) for said in wanted}
    if is_guess and not any(found.values()):
        x.off_record = was_off_record
        return None
    if called.outcome != "answered":
        return unread(x, called)
    remember(x, replace(request, items=()), None if lists[1:] else lists[0])
    where = title(x, lists[0]) if len(lists) == 1 else say(x.language, "lists.on_any")
    missing = [said for said, items in found.items() if not items]
    lacking = say(x.language, "lists.lacks_too", items=spoken(x, missing), list=where) if missing else ""
    return await _settle(x, request, [items for items in found.values() if items], capitalised(lacking))


async def _settle(x: Exchange, request: StrikeItems, found: Found, note: str) -> str:
    """Ask about each that could be one of several, and then strike them all."""
    for place, items in enumerate(found):
        is_spread = len({item.list_id for item in items}) > 1
        options = {
            f"{item.summary} ({x.devices.by_id[item.list_id].name})" if is_spread else item.summary: item
            for item in items
        }
        if len(options) > 1:
            then = partial(
                _chosen, request=request, before=found[:place], after=found[place + 1 :], note=note
            )
            return ask_which(x, "lists.which_item", options, then)
    chosen = list(dict.fromkeys(items[0] for items in found))
    return " ".join(filter(None, [await _strike(x, request, chosen), note]))


async def _chosen(
    x: Exchange, item: ListItem, request: StrikeItems, before: Found, after: Found, note: str
) -> str:
    return await _settle(x, request, [*before, [item], *after], note)


async def _strike(x: Exchange, request: StrikeItems, items: Sequence[ListItem]) -> str:
    said = []
    for list_id in dict.fromkeys(item.list_id for item in items):
        entity = x.devices.by_id.get(list_id) or Exposed(list_id, list_id)
        own = [item for item in items if item.list_id == list_id]
        done, refusal = await _change(x, request, own)
        remember(x, replace(request, items=tuple(item.summary for item in done)), entity)
        if done:
            key = f"lists.{request.action}_done"
            said.append(say(x.language, key, items=_named(x, done), list=title(x, entity, "from")))
        if left := [item for item in own if item not in done]:
            said.append(refusal or say(x.language, "lists.not_struck", items=_named(x, left)))
    return " ".join(said)


async def _change(x: Exchange, request: StrikeItems, items: Sequence[ListItem]) -> tuple[list[ListItem], str]:
    """Those of one list that were changed, and any reason why the others were not."""
    x.acted, done = True, list[ListItem]()
    for start in range(0, len(items), MAX_ITEMS_AT_ONCE):
        some = items[start : start + MAX_ITEMS_AT_ONCE]
        keys = tuple(item.key for item in some)
        called = await x.home_calls.call(
            ChangeList(entity_id=some[0].list_id, action=request.action, items=keys)
        )
        done += some[: len(called.changed)]
        if called.outcome != "done":
            return done, called.text
    return done, ""


def _named(x: Exchange, items: Sequence[ListItem]) -> str:
    if len(items) > MAX_NAMED:
        return count(x.language, "lists.things", len(items))
    return spoken(x, [item.summary for item in items])


async def _ask_to_clear(x: Exchange, request: StrikeItems, entity: Exposed) -> str:
    called = await read_lists(x, [entity])
    if called.outcome != "answered":
        return unread(x, called)
    if not called.items:
        return capitalised(say(x.language, "lists.empty", list=title(x, entity)))
    words = say(
        x.language,
        f"lists.ask_{request.action}",
        items=_named(x, called.items),
        list=title(x, entity, "from"),
    )
    return ask_yes_no(x, words, partial(_strike, request=request, items=called.items))
