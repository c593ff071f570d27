"""Requests about lists. Those that speak of no list are only candidates, until the lists have been seen."""

from dataclasses import replace
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AddItems, AskList, FollowUp, StrikeItems, Sureness, WhichList
from tomte.conversation.grammar.items import are_goods, are_items, split_asked, split_items, which_list
from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time


def read_add(frame: Match, context: Context) -> Request | None:
    found = _items_and_list(frame.after, context)
    if found is None or "away" in found[1]:
        return None
    words, mention = found
    if words.match("item.everything") or ("needs_statement" in frame and _is_asked(frame)):
        return None
    # "Put jam down on the list", but "add take the tree down to the list"
    items = split_items(words if words.match("item.task") else words.trimmed(None, "item.particle"))
    if not items and (lack := frame.before.trimmed(None, "connector").find("implied.item_add")):
        items = split_items(lack.words("items") or lack.after)  # "we're out of milk, put it on the list"
    if len(items) == 1 and words.match("item.task") and whole_time(mention.after, context.now.date()):
        items = (f"{items[0]} {mention.after.spelled()}",)
    return AddItems(items, which_list(mention))


def read_strike(frame: Match, context: Context) -> Request | None:
    found = _items_and_list(frame.after, context)
    if found is None or ("needs_away" in frame and "away" not in found[1]):
        return None
    request = _struck(frame, found[0], which_list(found[1]), "plain")
    lead = frame.before.trimmed(None, "connector")
    if not (request.items or request.everything) and (news := lead.match("implied.item_strike")):
        return _struck(
            frame, news.words("items") or news.after, request.which, "plain"
        )  # "I got the milk, …"
    return request


def read_clear(frame: Match, _context: Context) -> Request | None:
    mention = frame.after.trimmed(None, "item.closer").whole("list.mention")
    if mention is None or _is_other(mention):
        return None
    return StrikeItems(which=which_list(mention), action="remove", everything=True)


def read_list_question(sentence: Sentence, context: Context) -> Request | None:
    if sentence.whole("list.all_lists"):
        return AskList(lists=True)
    mention = sentence.find("list.mention")
    if mention is None or _is_other(mention):
        return None
    rest = sentence.without(mention.places)
    rest = rest.without(*(phrase.places for phrase in find_phrases(rest, context.now.date())))
    opening = rest.match("list.question")
    if rest.find("item.other") or (rest.dropping("list.word") and not opening):
        return None
    asked = rest.trimmed("list.word", "list.word") if opening and "yes_no" in opening else rest[:0]
    return AskList(split_asked(asked), which_list(mention))


def read_implied_add(frame: Match, _context: Context) -> Request | None:
    """As in "we're out of milk", "buy bread" or "add apples to Trader Joe's"."""
    if "named" in frame:
        words = frame.words("items")
        return AddItems(split_items(words), which_list(frame), "named") if are_items(words) else None
    words = frame.words("items") or _before_reason(frame.after)
    are_things = are_items(words) if "anything" in frame else _could_be_things(words)
    if (
        _is_asked(frame)
        or frame.after.find("item.past")
        or not are_things
        or not (items := split_items(words))
    ):
        return None
    if "needs_goods" in frame and not are_goods(words):
        return None
    sureness: Sureness = "likely" if "likely" in frame or are_goods(words) else "possible"
    return AddItems(items, WhichList(kind="shopping"), sureness)


def read_listed(frame: Match, _context: Context) -> Request | None:
    """As in "shopping list: apples and kale", or "new task: renew the passport"."""
    words, which = frame.after, which_list(frame)
    is_task = which.kind == "tasks" and (not which.name or words.match("item.task"))
    if _is_asked(frame) or not are_items(words) or not (is_task or _could_be_things(words)):
        return None
    is_set_off = is_task or words.tokens[0].pause or are_goods(words)
    return AddItems(split_items(words), which, "likely" if is_set_off else "possible")


def read_implied_strike(frame: Match, _context: Context) -> Request | None:
    """As in "tick off the eggs" or "I bought the milk"."""
    words = frame.words("items") or frame.after
    sureness = cast("Sureness", frame.get("sureness") or "possible")
    if not words or not are_items(words) or (sureness == "possible" and _is_asked(frame)):
        return None
    request = _struck(frame, words, which_list(frame), sureness)
    return None if request.everything else request


def read_implied_question(frame: Match, _context: Context) -> Request | None:
    """As in "do we need milk?" or "what do we need from the shop?"."""
    if "named" in frame:
        return AskList(which=which_list(frame), sureness="named")
    if "needs_mark" in frame and not _is_asked(frame):
        return None
    if not frame.after:
        return AskList(which=which_list(frame), sureness="likely")
    if not are_items(frame.after) or not (items := split_asked(frame.after)):
        return None
    sureness: Sureness = "likely" if are_goods(frame.after) else "possible"
    return AskList(items, which_list(frame), sureness, whether="open" not in frame)


def read_more_items(frame: Match, _context: Context) -> Request | None:
    """As in "and bread too"."""
    words = frame.after
    is_marked = "marked" in frame or words.ends_with("item.too")
    is_plain = are_goods(words) or (is_marked and _could_be_things(words))
    return (
        FollowUp(items=items) if is_plain and not _is_asked(frame) and (items := split_items(words)) else None
    )


def _items_and_list(words: Sentence, context: Context) -> tuple[Sentence, Match] | None:
    """The list is named after the items, or before them."""
    if (first := words.match("list.first")) and first.after.trimmed("item.closer"):
        items, mention = first.after, first
    elif (last := words.find("list.last")) and _is_aside(last.after, context):
        items, mention = last.before, last
    else:
        return None
    return (items, mention) if are_items(items) and not _is_other(mention) else None


def _is_aside(words: Sentence, context: Context) -> bool:
    """Whether what follows the list's name changes nothing: "for me", "because we're out"."""
    rest = words.trimmed("item.closer")
    if not rest or whole_time(rest, context.now.date()):
        return True
    return bool(rest.match("list.reason")) and not rest.find("item.other")


def _is_asked(frame: Match) -> bool:
    """Only its mark tells "we're out of milk?" from the news."""
    return frame.sentence.text.rstrip().endswith("?")


def _is_other(mention: Match) -> bool:
    return bool(mention.words("list").find("list.other"))


def _before_reason(words: Sentence) -> Sentence:
    reason = words.find("item.reason")
    return reason.before if reason and not words.find("item.other") else words


def _could_be_things(words: Sentence) -> bool:
    words = words.trimmed("item.opener", "item.closer")
    return bool(words) and are_items(words) and (are_goods(words) or not words.find("item.no_thing"))


def _struck(frame: Match, words: Sentence, which: WhichList, sureness: Sureness) -> StrikeItems:
    words = words.trimmed(None, "item.struck")
    request = StrikeItems((), which, sureness, "remove" if "remove" in frame else "tick")
    if words.whole("item.everything"):
        return replace(request, everything=True)
    return replace(request, items=split_items(words), whole=words.spelled())
