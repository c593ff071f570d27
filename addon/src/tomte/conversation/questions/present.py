"""Answers about how things stand now."""

from collections.abc import Sequence

from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import HomeQuestion
from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import is_a
from tomte.conversation.questions.sightings import Sighting
from tomte.conversation.questions.wording import listed, some, state_word, verdict, words

MAX_EACH_TOLD = 3  # of more, only those that matter are named

# Of many things, those in this state are the ones worth naming.
_NOTABLE = {"off": "on", "closed": "open", "locked": "unlocked", "stopped": "running"}


def answer(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting]) -> str:
    if question.form in ("highest", "lowest") and (valued := [one for one in seen if one.value is not None]):
        pick = max if question.form == "highest" else min
        unseen = [one.sentence(x) for one in seen if one.is_faulty]
        return " ".join(some(x, [pick(valued, key=lambda one: one.value or 0).sentence(x), *unseen]))
    asked = asked_state(question, seen)
    if asked is None:
        return " ".join(some(x, [one.sentence(x) for one in seen]))
    if question.form in ("which", "who"):
        return " ".join(_which(x, question, seen, asked))
    truth = truth_of(question, seen, asked) if question.yes_or_no else None
    return " ".join([*verdict(x, truth), *_evidence(x, question, seen, asked)])


def asked_state(question: HomeQuestion, seen: Sequence[Sighting]) -> str | None:
    """To "is there a leak?" it goes without saying."""
    are_detectors = all(is_a(one.entity, kinds.DETECTORS) for one in seen)
    if are_detectors and question.state in ("dry", "humid"):
        return "off" if question.state == "dry" else "on"
    return question.state or ("on" if are_detectors else None)


def truth_of(question: HomeQuestion, seen: Sequence[Sighting], asked: str) -> bool | None:
    """The windows are shut if all are, and open if any is. What cannot be seen leaves it open."""
    truths = {one.is_so(asked, question.bound) for one in seen}
    if _is_of_all(question, asked):
        return False if False in truths else None if None in truths else True
    if question.scope != "any" and any(one.value is not None for one in seen) and len(truths) > 1:
        return None  # one room upstairs is humid, and another is not
    return True if True in truths else None if None in truths else False


def _is_of_all(question: HomeQuestion, asked: str) -> bool:
    if question.scope in ("all", "any"):
        return question.scope == "all"
    return asked in (*_NOTABLE, "fine", "home", "away")


def _evidence(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting], asked: str) -> list[str]:
    is_few = len(seen) <= (1 if question.scope == "any" else MAX_EACH_TOLD)
    if is_few or is_a(seen[0].entity, kinds.PEOPLE):
        return some(x, [one.sentence(x) for one in sorted(seen, key=lambda one: not one.is_faulty)])
    is_good = asked in (*_NOTABLE, "fine")
    unsure = [one for one in seen if one.is_so(asked, question.bound) is None]
    notable = [one for one in seen if one.is_so(asked, question.bound) is (not is_good)]
    if not (named := [*sorted(unsure, key=lambda one: not one.is_faulty), *notable]):
        return _all_alike(x, seen)
    rest = [one for one in seen if one not in named]
    return [*some(x, [one.sentence(x) for one in named]), *_all_alike(x, rest, "rest_are")]


def _all_alike(x: Exchange, seen: Sequence[Sighting], key: str = "all_are") -> list[str]:
    conditions = {one.condition for one in seen}
    if len(conditions) == 1 and len(seen) > 1 and seen[0].value is None:
        return [words(x, key, number=len(seen), state=state_word(x, conditions.pop()))]
    return some(x, [one.sentence(x) for one in seen]) if key == "all_are" else []


def _which(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting], asked: str) -> list[str]:
    fitting = [one for one in seen if one.is_so(asked, question.bound) is (not question.negated)]
    unsure = some(x, [one.sentence(x) for one in seen if one.is_so(asked, question.bound) is None])
    if is_a(seen[0].entity, kinds.PEOPLE):
        key = "who_home" if (asked == "home") != question.negated else "who_away"
        names = listed(x, [one.entity.name for one in fitting])
        return [
            *([words(x, key, names=names)] if fitting else [] if unsure else [words(x, f"{key}_none")]),
            *unsure,
        ]
    if not fitting:
        rest = [one for one in seen if one.is_so(asked, question.bound) is not None]
        if unsure:
            return [*unsure, *_all_alike(x, rest, "rest_are")]
        if asked == "playing" and not question.negated:
            paused = [one.sentence(x) for one in rest if one.condition == "paused"]
            return [words(x, "nothing_playing"), *some(x, paused)]
        return [words(x, "none"), *_all_alike(x, rest)]
    conditions = {one.condition for one in fitting}
    if len(fitting) == 1 or len(conditions) > 1 or asked == "playing" or fitting[0].value is not None:
        return [*some(x, [one.sentence(x) for one in fitting]), *unsure]
    names = listed(x, [label(one.entity) for one in fitting])
    return [
        words(x, "these_are", number=len(fitting), state=state_word(x, conditions.pop()), names=names),
        *unsure,
    ]
