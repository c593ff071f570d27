"""All that a model may pick for some words. Code has ruled the rest out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tomte.conversation import claims
from tomte.conversation.commands.loose import clues, readings
from tomte.conversation.commands.reading import MAX_CHARACTERS
from tomte.conversation.devices import Devices
from tomte.conversation.grammar import Context, find_time
from tomte.conversation.grammar.people import name_at
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.picking import prompt
from tomte.conversation.picking.deeds import Deed, deed_like
from tomte.conversation.picking.shortlist import Shortlist, shortlist
from tomte.llm.honesty import intent_of

Pick = Deed | str


@dataclass(frozen=True)
class Choices:
    """With only one, no model need be asked. If it `is_order`, code alone nearly reads the first."""

    listed: Sequence[Pick]
    is_order: bool = False
    is_firm: bool = False  # the first is offered even if the model takes the words for chat


def choices(
    text: str,
    context: Context,
    devices: Devices,
    *,
    room: str | None = None,
    recent: Sequence[str] = (),
    skills: Iterable[str] = (),
) -> Choices:
    words = Sentence.of(text[:MAX_CHARACTERS], context.language)
    uses = list(map(prompt.use_of, skills))
    is_order = claims.asks_for_a_deed(text, context.language)
    is_no_wish = len(text) > MAX_CHARACTERS or words.find("cue.no_wish")
    if is_no_wish and not (is_order or is_question(text, context)):
        return Choices([*uses, prompt.CHAT])
    said = clues(text, context, devices.names)
    found = shortlist(words, said, devices.names, room, recent)
    if is_question(text, context):
        homely = [prompt.LOOK_UP] if is_homely(text, context) else []
        if words.find("cue.yourself") or words.find("cue.tale") or words.find("cue.joke"):
            return Choices([*uses, prompt.CHAT])
        return Choices([*uses, *(homely or [prompt.LOOK_UP, prompt.KNOWLEDGE])])
    if len(text) > MAX_CHARACTERS:
        return Choices([*uses, prompt.OTHER])
    if _is_for_another(words, context):
        return Choices([prompt.OTHER])
    if ordered := _as_ordered(text, context, devices, found):
        return Choices([*ordered, prompt.CHAT], is_order=True, is_firm=True)
    words_ask = words.find("cue.asking") or words.find("cue.please")
    timed = bool(find_time(text, context)[0].said)
    has_a_list = any(entity_id.startswith("todo.") for entity_id in devices.by_id)
    errands = {
        prompt.SHOPPING: has_a_list and (not found.evidence or words.find("cue.shopping")),
        prompt.TASK: has_a_list and words.find("cue.task"),
        prompt.TICK: has_a_list and words.find("cue.tick"),
        prompt.REMINDER: words.find("cue.reminder")
        or (timed and words.find("cue.told_later") and not words.find("cue.alarm")),
        prompt.ALARM: timed and words.find("cue.alarm"),
        prompt.LOOK_UP: words.find("cue.telling"),
        prompt.OTHER: is_order or not (found.evidence or words.match("statement")),
        prompt.CHAT: not (is_order or (found.evidence and words_ask)),
    }
    fitting = [pick for pick, fits in errands.items() if fits]
    if has_a_list and not found.evidence and words.find("cue.ticked"):
        return Choices([prompt.TICK])
    is_for_a_list = (
        has_a_list and not found.evidence and (words.find("cue.task") or words.find("cue.shopping"))
    )
    is_for_a_reminder = timed and not found.evidence and words.find("cue.reminder")
    deeds = () if is_for_a_list or is_for_a_reminder else _as_switched(text, context, devices, found.deeds)
    return Choices([*deeds, *uses, *fitting], is_firm=found.is_firm)


def is_question(text: str, context: Context) -> bool:
    """Not "any chance of some light?"."""
    words = Sentence.of(text[:MAX_CHARACTERS], context.language)
    return intent_of(text, names_a_device=False) == "question" and not words.find("cue.asking")


def is_homely(text: str, context: Context) -> bool:
    """Whether a question is surely about this household, so that a model could only make an answer up."""
    words = Sentence.of(text[:MAX_CHARACTERS], context.language)
    names = {part.casefold() for name in context.names.values() for part in name.split()}
    if any(token.word.partition("'")[0] in names for token in words.tokens):
        return True
    return words.find("cue.homely") is not None and not words.find("cue.how_to")


def _is_for_another(words: Sentence, context: Context) -> bool:
    """As "Sam, lock the door" is."""
    named = name_at(words, 0, context, ("own",))
    return bool(named and words[named[1] :] and words.tokens[named[1]].pause)


def _as_ordered(text: str, context: Context, devices: Devices, found: Shortlist) -> list[Deed]:
    """Where the words nearly spell an order out, the deed that it is for each device that may be meant."""
    orders = (one.commands[0] for one in readings(text, context, devices.names) if one.is_an_order)
    for command in orders if found.evidence else ():
        if command.target.words or command.act in ("on", "off"):
            like = (deed_like(command, deed.device, is_named=deed.is_named) for deed in found.deeds)
            if deeds := list(filter(None, like)):
                return deeds
    return []


def _as_switched(text: str, context: Context, devices: Devices, deeds: Sequence[Deed]) -> Sequence[Deed]:
    """Words that end in "off" never turn something on, whether or not they are an order."""
    is_off = any(one.commands[0].act == "off" for one in readings(text, context, devices.names))
    return [deed for deed in deeds if deed.way == "less"] or deeds if is_off else deeds
