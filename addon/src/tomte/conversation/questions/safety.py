"""Whether the home is locked and shut: doors, windows, locks and garages together.

Code answers, since a model's all-clear cannot be checked. What cannot be seen is never counted as safe.
"""

from collections.abc import Collection, Sequence

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import HomeQuestion
from tomte.conversation.lexicons import lexicon, plain_word, search
from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import is_a
from tomte.conversation.questions.meaning import is_unclassed_way_in
from tomte.conversation.questions.sightings import Sighting, look_at
from tomte.conversation.questions.wording import some, verdict, words
from tomte.home.entities import Kind
from tomte.language import count, mentions
from tomte.mind.moment import Moment
from tomte.protocol import Exposed

_GUARDING = kinds.LOCKS | kinds.WAYS_IN
_WATCHED = (Kind.LOCK, Kind.OUTSIDE_DOOR, Kind.DOOR, Kind.WINDOW)
_SAFETY = kinds.PANELS | {"lock", "cover", "valve", "binary_sensor"}


async def is_secure(x: Exchange, question: HomeQuestion) -> str:
    """The question may be "is everything shut?" or "is anything open?"."""
    guards, exposed = await ways_in(x), x.devices.by_id.values()
    watched = await x.peek(lambda m: _observed(m, _WATCHED))
    seen = await look_at(x, [*guards, *(e for e in exposed if is_a(e, kinds.PANELS | kinds.ALARMS))])
    guarding = [one for one in seen if _guards(one.entity)]
    alarms = [one for one in seen if one.condition in ("alarming", "wet", "triggered")]
    panels = [one.sentence(x) for one in seen if is_a(one.entity, kinds.PANELS) and one not in alarms]
    hidden = len({*watched, *(e.entity_id for e in guards)} - {one.entity.entity_id for one in guarding})
    if not (guarding or alarms):
        return " ".join([words(x, "nothing_exposed" if hidden else "no_guards"), *panels])
    wrong = sorted((one for one in guarding if is_shut(one) is not True), key=lambda one: not one.is_faulty)
    is_open = any(is_shut(one) is False for one in wrong)
    if question.state in ("open", "unlocked"):
        truth = True if is_open else None if wrong or hidden or alarms else False
    else:
        is_jammed = any(one.condition == "jammed" for one in wrong)
        truth = False if is_open or is_jammed or alarms else None if wrong or hidden else True
    said = verdict(x, truth if question.yes_or_no else None) or [words(x, "unsure")] * (truth is None)
    said += some(x, [one.sentence(x) for one in (*alarms, *wrong)])
    if len(wrong) < len(guarding):
        said.append(words(x, "rest_secure" if wrong or hidden else _all_secure(guarding)))
    return " ".join([*said, *_hidden_words(x, hidden), *panels])


async def ways_in(x: Exchange) -> list[Exposed]:
    """The locks, doors, windows and garages, without the inner doors, the cupboards and the fridge."""
    inner = await x.peek(lambda m: _observed(m, (Kind.CONTACT, Kind.FRIDGE)))

    def is_inner(entity: Exposed) -> bool:
        """A contact of which nothing says what it is on may well be on a way in."""
        is_told = any(mentions(entity.name, words) for words in ("furniture", "inside", "fridge"))
        return entity.entity_id in inner and (is_told or entity.device_class != "opening")

    return [entity for entity in x.devices.by_id.values() if _guards(entity) and not is_inner(entity)]


async def unexposed(x: Exchange) -> list[str]:
    """A word on the locks, doors and windows that the answer could not take in."""
    hidden = await x.peek(lambda m: _observed(m, _WATCHED)) - x.devices.by_id.keys()
    return _hidden_words(x, len(hidden))


def is_shut(seen: Sighting) -> bool | None:
    return seen.is_so("locked" if is_a(seen.entity, kinds.LOCKS) else "closed")


async def not_shut(x: Exchange, entities: Sequence[Exposed]) -> list[str]:
    """A sentence for each that is not known to be closed or locked."""
    seen = await look_at(x, [entity for entity in entities if _guards(entity)])
    return some(x, [one.sentence(x) for one in seen if is_shut(one) is not True])


async def faults(x: Exchange, entities: Sequence[Exposed]) -> str | None:
    """The states of these things, if the turn is about safety and one has a fault."""
    if not search(lexicon(x.language)["security"]["question"], plain_word(x.request.text)):
        return None
    if not (guards := [entity for entity in entities if is_a(entity, _SAFETY)]):
        return None
    seen = sorted(await look_at(x, guards), key=lambda one: not one.is_faulty)
    return " ".join(some(x, [one.sentence(x) for one in seen])) if seen and seen[0].is_faulty else None


def _guards(entity: Exposed) -> bool:
    return is_a(entity, _GUARDING) or is_unclassed_way_in(entity)


def _hidden_words(x: Exchange, hidden: int) -> list[str]:
    return [words(x, "hidden", devices=count(x.language, "units.devices", hidden))] if hidden else []


def _all_secure(seen: Sequence[Sighting]) -> str:
    """A home with no smart lock may be shut and still not locked."""
    locks = sum(is_a(one.entity, kinds.LOCKS) for one in seen)
    return "all_closed" if not locks else "all_locked" if locks == len(seen) else "all_secure"


def _observed(m: Moment, wanted: Collection[Kind]) -> set[str]:
    """Tomte observes these whether they are exposed or not."""
    return {entity.id for entity in m.home.description.entities if entity.kind in wanted}
