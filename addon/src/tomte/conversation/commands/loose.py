"""Reading a command out of words that are only partly known, which can bear out a model's pick."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from tomte.conversation.commands.clauses import clauses, without_courtesy
from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.names import Names, generic_words, is_plural, keys_at, listed
from tomte.conversation.commands.reading import MAX_CHARACTERS, read_commands
from tomte.conversation.commands.terms import known_words
from tomte.conversation.grammar import Context
from tomte.conversation.grammar.people import name_at
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import Phrase, find_phrases, is_closed_at
from tomte.words import stem, words

MAX_SKIPPED = 3
MIN_REMARK_WORDS = 3  # fewer may be whoever is spoken to: "kids, lights off"
MAX_READINGS = 6
NOON = 12
_QUOTING = re.compile(r"""["“”«»„]|:\s|(?<!\w)['‘]\w""")

# What skipped words may have said: nothing ("blessed"), which device ("overhead"), or anything at all.
Loss = Literal["nothing", "which", "anything"]


@dataclass(frozen=True)
class Reading:
    """The commands that are left once unknown words are `skipped`.

    It `is_an_order` if nothing that was left out could deny it, put it off, or make it somebody else's.
    It `is_complete` if none of that looks like a second request, an exception or a condition either.
    """

    commands: list[Command]
    skipped: int
    is_an_order: bool
    is_complete: bool
    loss: Loss


@dataclass(frozen=True)
class Clues:
    """All that the words hold, in any order: the keywords' `marks`, and the `target` that the rest make."""

    marks: Mapping[str, str]
    target: Target
    near: frozenset[str]  # the known words that others are spelled much like
    time: str  # the words that put it off or end it, if any do


def readings(text: str, context: Context, names: Names) -> list[Reading]:
    """Of the whole text and of each run of its clauses: the orders first, and of those the longest."""
    sentence = _sentence(text, context)
    times = _times(sentence, context)
    sentence = sentence.without(*(phrase.places for phrase in times))
    found = []
    for start, end in list(_spans(sentence))[:MAX_READINGS]:
        part = sentence[start:end]
        order, is_wish = without_courtesy(part)
        unknown = _unknown(order, names)
        gone = {order.tokens[place].start for place in unknown}
        kept = part.without(*(range(n, n + 1) for n, token in enumerate(part.tokens) if token.start in gone))
        is_plain = (
            (is_wish or "?" not in text)
            and not (times or _QUOTING.search(text))
            and _may_skip(order, unknown, context)
            and _are_remarks(sentence[:start], sentence[end:], context)
        )
        loss = _loss(order, unknown)
        is_complete = _only_explain(sentence, start, end, names) and (loss != "anything" or _is_single(order))
        read = read_commands(kept.spelled(), context.language, names)
        found += [Reading(commands, len(unknown), is_plain, is_complete, loss) for commands in read]
    return sorted(found, key=lambda reading: not reading.is_an_order)


def clues(text: str, context: Context, names: Names) -> Clues:
    sentence = _sentence(text, context)
    times = _times(sentence, context)
    rest = sentence.without(*(phrase.places for phrase in times))
    keywords = list(rest.find_all("device.word"))
    marks = {
        slot.name: value for one in keywords for slot in one.pattern.slots if (value := one.get(slot.name))
    }
    spellings = [rest.text[token.start : token.end] for token in rest.tokens]
    verbs = {place for one in keywords if "verb" in one and "says" not in one for place in one.places}
    said = {stem(says): says for one in keywords if (says := one.get("says")) and "loose" not in one}
    unknown = (word for place in _unknown(rest, names) for word in words(spellings[place]))
    near = {names.near(word, rest.lexicon.language) for word in unknown}
    for place, token in enumerate(rest.tokens):
        for key in names.known(token, rest):
            if key in generic_words() and key not in keys_at(token, rest.text):
                near.add(key)  # "look" is seldom a slip for "lock"
            elif place not in verbs or rest[:place].ends_with("determiner"):
                said[key] = spellings[place]
    target = Target(
        names.regular([key for key in said if key not in listed("small") and not key.isdecimal()]),
        plural=any(map(is_plural, said.values())),
        every="every" in marks and not generic_words().isdisjoint(said),  # not in "all steamed up"
        here="here" in marks,
    )
    return Clues(
        marks,
        target,
        frozenset(filter(None, near)),
        " ".join(sentence[one.start : one.end].spelled() for one in times),
    )


def _sentence(text: str, context: Context) -> Sentence:
    return Sentence.of(text[:MAX_CHARACTERS], context.language).dropping("filler")


def _spans(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """Speech may come with no punctuation, so an order may also begin wherever its verb stands."""
    cuts, end = {0}, 0
    for clause in clauses(sentence):
        cuts.add(end := end + len(clause))
    starts = cuts | {order.start for order in sentence.find_all("aside.order")}
    spans = ((start, end) for start in starts for end in cuts if start < end)
    ordered = sorted(spans, key=lambda span: (span[0] - span[1], span[0]))
    return (span for span in ordered if not _begins_with_a_remark(sentence[span[0] : span[1]]))


def _begins_with_a_remark(part: Sentence) -> bool:
    """Or ends with one: a clause of which no word commands anything."""
    own = list(clauses(part))
    return len(own) > 1 and not (own[0].find("device.word") and own[-1].find("device.word"))


def _unknown(order: Sentence, names: Names) -> list[int]:
    keywords = {place for match in order.find_all("device.word") for place in match.places}
    others = ((place, token) for place, token in enumerate(order.tokens) if place not in keywords)
    return [place for place, token in others if not names.known(token, order)]


def _may_skip(order: Sentence, unknown: list[int], context: Context) -> bool:
    """Not its first word: "wipe down the blinds" does not close them."""
    if 0 in unknown or len(unknown) > MAX_SKIPPED:
        return False
    return not any(
        order.match("aside.caveat", place)
        or order.match("loose.telling", place)
        or _is_a_name(order, place, context)
        for place in unknown
    )


def _loss(order: Sentence, unknown: list[int]) -> Loss:
    """Only listed words are known to be harmless: "the light timer" is not the light."""
    telling = [place for place in unknown if not order.match("loose.idle", place)]
    if not telling:
        return "nothing"
    return "which" if all(order.match("loose.describing", place) for place in telling) else "anything"


def _is_single(order: Sentence) -> bool:
    is_joined = any("and" in word or "but" in word for word in order.find_all("device.word"))
    return not (is_joined or any(token.pause for token in order.tokens[1:]))


def _only_explain(sentence: Sentence, start: int, end: int, names: Names) -> bool:
    """Whether each clause around these places states something, and of no device."""
    is_apart = not start or sentence.tokens[start].pause
    for clause in (*clauses(sentence[:start]), *clauses(sentence[end:])):
        remark = without_courtesy(clause)[0].trimmed("aside.interjection", "aside.parting")
        if clause.find("loose.more"):
            return False
        if not remark or remark.whole("aside.plain"):
            continue
        is_stated = remark.match("statement") or remark.match("device.reason")
        keys = set(known_words(remark, names)) - listed("small") - listed("soft")
        if not (is_apart and is_stated) or any(key in k.heads for key in keys for k in names.having(key)):
            return False
    return True


def _are_remarks(before: Sentence, after: Sentence, context: Context) -> bool:
    if before.ends_with("aside.unfinished"):
        return False
    for clause in (*clauses(before), *clauses(after)):
        remark = without_courtesy(clause)[0].trimmed("aside.interjection", "aside.parting")
        if remark.find("aside.caveat") or remark.find("aside.order") or remark.find("loose.another"):
            return False
        if remark and len(remark) < MIN_REMARK_WORDS and not remark.whole("aside.plain"):
            return False
    return not (before and _is_a_name(before, len(before) - 1, context))


def _is_a_name(sentence: Sentence, place: int, context: Context) -> bool:
    is_capital = sentence.text[sentence.tokens[place].start].isupper()
    return bool(name_at(sentence, place, context, ("own", "to", "of"))) or (is_capital and place > 0)


def _times(sentence: Sentence, context: Context) -> list[Phrase]:
    """Not the "21" of "the heating on 21", nor the "today" of "it's freezing today"."""
    today = context.now.date()

    def puts_off(phrase: Phrase) -> bool:
        said = phrase.said
        is_later = any(day > today for day in said.days) or said.weekdays or said.repeat or said.presence
        is_an_hour = phrase.link in ("at", "until") and is_closed_at(sentence, phrase.end)
        is_an_hour = is_an_hour and all(clock.hour <= NOON for clock in said.clocks)  # "the house at 22"
        if said.length and sentence[: phrase.start].find("loose.so_far"):
            return False  # "it has been on for an hour"
        if phrase.bare or (phrase.lone_number and not is_an_hour):
            return False
        return bool(is_later or said.clocks or said.delay or said.length or said.until)

    return list(filter(puts_off, find_phrases(sentence, today)))
