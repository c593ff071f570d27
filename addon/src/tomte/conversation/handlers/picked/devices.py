"""A picked deed. It is done at once only if the words bear it out, and otherwise offered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import Reply, ask, ask_yes_no
from tomte.conversation.commands.choosing import Choice, choose, fitting
from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.loose import Clues, Loss, Reading, clues, readings
from tomte.conversation.commands.names import ROBOTS, Known, alike, generic_words
from tomte.conversation.commands.reading import setting
from tomte.conversation.commands.steps import step_of
from tomte.conversation.commands.wording import name_of, step_words, steps_words, way_of
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import TimedCommand
from tomte.conversation.handlers.commands import (
    MAX_OPTIONS,
    Chosen,
    busy,
    carry_out,
    read_which,
    take,
    which_choices,
    with_devices,
)
from tomte.conversation.handlers.promises.timed_commands import time_steps
from tomte.conversation.picking.deeds import VERBS, Deed
from tomte.language import capitalised, say
from tomte.protocol import ReadStates, Step

_AT_WORK = ("on", "heat", "cool", "auto", "heat_cool")
_ONCE_ON = {"light": "brighten", "climate": "turn up", "fan": "turn up"}
# The acts that cost little if they were not meant, so that any word may be skipped.
_SLIGHT = {
    "media_player": ("pause", "stop", "next", "previous", "back", "mute", "change", "set"),
    **dict.fromkeys(ROBOTS, ("pause", "stop", "dock", "back")),
}


async def take_or_offer(x: Exchange, deed: Deed, *, may_take: bool = True) -> str | None:
    """None if the deed makes no step."""
    said = clues(x.request.text, x.context, x.devices.names)
    for reading in readings(x.request.text, x.context, x.devices.names):
        if reading.skipped and reading.commands[0].target.every and not reading.commands[0].target.words:
            continue  # "all the whatsits" is not everything
        if (chosen := await with_devices(x, reading.commands)) and _agrees(chosen, deed):
            if may_take and reading.is_an_order and _is_definite(x, reading, chosen, said):
                return await carry_out(x, chosen, take)
            return await _offer(
                x, _narrowed(chosen, deed) if reading.skipped and not deed.kind else chosen, said
            )
    command = await _command(x, deed, said)
    if step_of(command, deed.device) is None:
        return None
    return await _offer(x, ((command, await _meant(x, command, deed, said.target)),), said)


def _agrees(chosen: Chosen, deed: Deed) -> bool:
    """Whether the words do the same to the same kind of device. A value is always the words' to give."""
    for command, choice in chosen:
        kin = [known for known in (choice.devices if choice else ()) if known.domain == deed.device.domain]
        if kin and (step := step_of(command, kin[0])):
            return command.act == "set" or deed.way in (None, way_of(step))
    return False


def _is_definite(x: Exchange, reading: Reading, chosen: Chosen, said: Clues) -> bool:
    if not (reading.is_complete and all(choice is None or choice.sure for _, choice in chosen)):
        return False
    if said.target.words and not chosen[0][0].target.words:
        return False  # "it" may be what the rest has named
    return not reading.skipped or all(
        _can_spare(x, reading.loss, command, choice.devices if choice else ()) for command, choice in chosen
    )


def _can_spare(x: Exchange, loss: Loss, command: Command, devices: Sequence[Known]) -> bool:
    """A skipped word may have said which device, what to play, or what a number is for."""
    words = command.target.words
    if command.act == "unlock":
        return False
    if loss == "nothing":
        return True
    if len(devices) != 1 or not words or command.act == "resume":
        return False
    domain = devices[0].domain
    if command.number is not None and not (command.unit or command.aspect) and domain != "climate":
        return False
    if generic_words().issuperset(words) and len(fitting(words, x.devices.names)) > 1:
        return False
    return loss == "which" or command.act in _SLIGHT.get(domain, ())


def _narrowed(chosen: Chosen, deed: Deed) -> Chosen:
    """The model may have understood the skipped words: "the big light" is one of a room's three."""
    (command, choice), *others = chosen
    is_one_of_them = (
        choice and deed.device in choice.devices and not (command.target.plural or command.target.every)
    )
    return ((command, Choice((deed.device,))), *others) if is_one_of_them else chosen


async def _command(x: Exchange, deed: Deed, said: Clues) -> Command:
    """With any value that the words give. Whoever wants more of what is on already wants it turned up."""
    command, device, marks = deed.command, deed.device, said.marks
    if command.act in ("on", "set", "change", "open", "close"):
        valued = setting({"link": "to", **marks}, command.target, None, command.way)
        if valued and step_of(valued, device):
            return valued
    if command.act == "on" and device.domain in _ONCE_ON and not marks.keys() & {"on", "verb", "every"}:
        states = (await x.home_calls.call(ReadStates(entity_ids=(device.entity.entity_id,)))).states
        if states and states[0].state in _AT_WORK:
            command = VERBS[_ONCE_ON[device.domain]][0]
    return replace(command, size=marks.get("size")) if command.act == "change" else command


async def _meant(x: Exchange, command: Command, deed: Deed, said: Target) -> Choice:
    """Which of its kind. The words, the speaker's room and what is playing outrank the model."""
    names, picked = x.devices.names, deed.device
    kin = [known for known in names.by_id.values() if known.kinds == picked.kinds and step_of(command, known)]
    if not deed.kind and not (said.plural or said.every):
        return Choice((picked,))
    placed = [known for known in kin if any({key, *alike(key)} & known.placed for key in said.words)]
    devices = placed or kin
    ids = {known.entity.entity_id for known in devices}
    words = (key for key in said.words if ids <= {known.entity.entity_id for known in fitting([key], names)})
    target = replace(said, words=tuple(words))
    return choose(
        replace(command, target=target), devices, x.request.area, await busy(x, command, devices)
    ) or Choice((picked,))


async def _offer(x: Exchange, chosen: Chosen, said: Clues) -> str | None:
    (command, choice), *others = chosen
    if choice and not choice.sure and not others and not said.time:
        return _offer_one_of(x, command, choice.devices)
    return await carry_out(x, chosen, partial(_offer_steps, time=said.time))


async def _offer_steps(x: Exchange, steps: tuple[Step, ...], time: str = "") -> str | None:
    words = steps_words(steps, x.devices, x.language)
    if not time:
        return ask_yes_no(x, _shall_i(x, words), lambda x: take(x, steps))
    timed = grammar.read(f"{words} {time}", x.context)
    if not isinstance(timed, TimedCommand):
        return None
    return ask_yes_no(x, _shall_i(x, f"{words} {time}"), lambda x: time_steps(timed, x, steps))


def _offer_one_of(x: Exchange, command: Command, options: Sequence[Known]) -> str | None:
    """It names the deed, so that naming a device is consent to it."""
    if (step := step_of(command, options[0])) is None:
        return None
    shown = options if len(options) <= MAX_OPTIONS else ()
    if shown:
        *names, last = (name_of(known.entity.entity_id, x.devices) for known in shown)
        things = say(x.language, "errands.or", first=", ".join(names), last=last)
        question = _shall_i(x, step_words(step, things, x.language))
    else:
        things = x.words("a_light" if step.domain == "light" else "a_device")
        question = f"{_shall_i(x, step_words(step, things, x.language))} {x.words('which_room')}"

    def read(text: str, context: grammar.Context) -> Choice | None:
        undecided = Choice(tuple(options), sure=False) if grammar.read_yes_no(text, context) else None
        return undecided or read_which(x, command, options, shown, text, context)

    def then(x: Exchange, choice: Choice) -> Reply:
        return carry_out(x, ((command, choice),), take)

    return ask(x, question, read, then, which_choices(x, command, options, by_room=not shown))


def _shall_i(x: Exchange, words: str) -> str:
    return capitalised(x.words("offer_command", command=words))
