"""Whether a later statement replaces an earlier one. A wrong yes hides a fact, so doubt keeps both."""

from typing import Literal

from tomte.memory.facts.statements import Statement
from tomte.memory.facts.terms import PERSON, Terms, concepts

# `fits` replaces only if it fits no other subject: "the dose is now 2 ml", when one dose is known.
Verdict = Literal["same", "replaces", "fits", "unsure"]


def compare(old: Statement, new: Statement) -> Verdict | None:
    """None if the two have nothing to do with each other, or can both be true."""
    if old.weighty == new.weighty and _sense(old) == _sense(new):
        return "same"
    verdict: Verdict | None
    if new.is_parting:
        verdict = _parting(old, new)
    elif old.is_parting:
        verdict = "replaces" if old.subject == new.subject and not new.is_denial else None
    elif old.is_denial or new.is_denial:
        verdict = _denial(old, new)
    else:
        verdict = _other_value(old, new)
    is_anyones = PERSON in new.terms  # "my dentist", at a speaker that everyone uses
    return "unsure" if verdict and (new.is_doubtful or is_anyones or _may_be_two(old, new)) else verdict


def may_replace(old: Statement, new: Statement) -> bool:
    """Whether a model may be asked: only if the new one takes back something that the old one tells.

    A small model takes any "now" or "not" for an end: glasses end the braces, and a lost stamp the hobby.
    """
    is_taken_back = (new.is_denial and new.is_change) or new.is_parting or new.displaced
    if not is_taken_back or new.is_doubtful or new.is_addition or old.is_list or PERSON in new.terms:
        return False
    if _is_of_another(old, new) or _may_be_two(old, new) or compare(old, new) == "same":
        return False
    is_named = not (old.value or old.terms - old.about).isdisjoint(new.terms | new.displaced)
    return is_named and (not old.aspect == new.aspect == "time" or _can_change(old, new))


def _may_be_two(old: Statement, new: Statement) -> bool:
    """Whether they may tell of two things of one name, or of one thing on two occasions."""
    if not new.others <= old.terms or (old.is_addition and not new.is_denial):
        return True
    if old.occasion and new.occasion:
        return old.occasion != new.occasion
    return bool(old.occasion or new.occasion) and not new.is_change


def _parting(old: Statement, new: Statement) -> Verdict | None:
    """Selling the car ends what was told of the car, but not where its key is."""
    thing = new.subject - new.about
    if not thing or new.is_denial or not old.about <= new.terms:
        return None
    if thing <= old.subject and old.head == new.head:
        return "replaces" if old.subject - old.about == thing else "fits"
    is_owned = old.aspect == "value" or (old.aspect == "other" and old.subject <= old.about)
    if is_owned and thing <= old.terms - old.subject:
        return "unsure" if old.is_list else "replaces"
    return None


def _denial(old: Statement, new: Statement) -> Verdict | None:
    denied, told = new.weighty, old.weighty
    if old.is_denial == new.is_denial or _is_of_another(old, new) or not denied - new.about:
        return None
    if denied == told:
        return "replaces"
    if old.is_denial or not denied < told or not (new.about or old.head == new.head):
        return None
    return "replaces" if new.is_change and not old.is_list else "unsure"


def _other_value(old: Statement, new: Statement) -> Verdict | None:
    if new.is_addition or not (old.value and new.value) or _is_of_another(old, new):
        return None
    if old.frame == new.frame and old.value <= new.displaced:
        return "replaces"
    if not (old.terms | new.terms).isdisjoint(concepts("many_values")) and new.aspect != "value":
        return None
    if old.aspect != new.aspect:
        is_named = {old.aspect, new.aspect} == {"value", "other"} and new.is_change and old.frame == new.frame
        return "unsure" if is_named else None
    was, now = _property(old), _property(new)
    if not now or not (now <= was or was < now) or (was != now and not _is_one_subject(old, new)):
        return None
    if not (new.is_change or new.aspect != "other"):
        return "unsure" if was == now and new.head & concepts("one_name") else None
    if not (_has_one(new) or (new.is_change and _can_change(old, new))):
        return "unsure" if was == now or new.is_change else None
    if _may_describe(old, new):
        return "unsure"
    if was == now or (old.frame == new.frame and (new.is_change or now < was)):
        return "replaces"
    return "fits" if new.is_change and now < was else "unsure" if new.is_change or now < was else None


def _may_describe(old: Statement, new: Statement) -> bool:
    """Whether it may tell of the value without giving another: "the password is case sensitive"."""
    is_worded = not new.frame.isdisjoint(concepts("one_wording")) and not new.measures
    return is_worded and not new.is_change and len(new.value) > len(old.value) == 1


def _is_of_another(old: Statement, new: Statement) -> bool:
    return not new.about <= old.terms or bool(old.about and new.about and old.about.isdisjoint(new.about))


def _property(statement: Statement) -> Terms:
    """What stays when the value changes. Beside a number, that takes in "in the morning"."""
    if (
        statement.measures
        and statement.aspect != "place"
        and statement.frame.isdisjoint(concepts("one_wording"))
    ):
        units = concepts("units_of_measure") if statement.aspect == "value" else frozenset()
        units -= statement.subject  # "the old code"
        return statement.weighty - statement.measures - units - concepts("clock_words")
    return statement.frame


def _is_one_subject(old: Statement, new: Statement) -> bool:
    """Whether fewer words may name the same thing: "the key" for "the spare key", but not "the car"."""
    return old.head == new.head or (new.aspect != "place" and bool((old.frame & new.frame) - old.about))


def _has_one(new: Statement) -> bool:
    """Whether the subject can have only one such value at a time."""
    is_bare = new.frame == new.subject
    if new.aspect == "place":
        is_settled = new.verb & concepts("one_place") or new.frame & concepts("residing")
        return bool(is_settled) or (is_bare and not new.subject <= new.about)
    return new.aspect == "value" or (is_bare and new.aspect in ("amount", "colour"))


def _can_change(old: Statement, new: Statement) -> bool:
    """Whether "now" replaces it. "Swimming is now at five" would lose the day, so it does not."""
    if new.aspect == "time":
        return old.details & {"day", "clock"} <= new.details
    if new.aspect == "other":
        return bool(new.verb) and old.verb == new.verb and old.frame != old.subject | old.verb
    return not new.frame <= new.about and new.frame.isdisjoint(concepts("attending"))


def _sense(statement: Statement) -> tuple[bool, bool, bool]:
    return statement.is_denial, statement.is_parting, statement.is_doubtful
