"""Commands to devices that Home Assistant's intents passed over: settle what is meant, then act."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tomte.conversation import choices, grammar, reports
from tomte.conversation.asking import Reply, ask, ask_yes_no
from tomte.conversation.choices import Choices
from tomte.conversation.commands.choosing import Choice, candidates, choose, is_about_recent, narrow
from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.names import Known, content_words, generic_words, keys_of, kind_words
from tomte.conversation.commands.paraphrases import paraphrases
from tomte.conversation.commands.reading import also_in, asks_for_more, denied_in, read_commands, read_target
from tomte.conversation.commands.steps import lacking, step_of
from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.lexicon import lexicon
from tomte.conversation.grammar.reading import prepared
from tomte.home.times import MINUTE
from tomte.language import capitalised
from tomte.protocol import (
    LIGHT_SET,
    TURN_ON,
    VACUUM_ROOMS,
    VACUUM_START,
    ReadStates,
    Step,
    TakeSteps,
)

Then = Callable[[Exchange, tuple[Step, ...]], Reply]
Chosen = tuple[tuple[Command, Choice | None], ...]  # None goes on with the devices of the command before

MAX_OPTIONS = 4
FOLLOWS_WITHIN = 2 * MINUTE
_PERCENTAGES = ("brightness", "percentage", "position", "volume_level", "humidity")
_EXPLAINED = ("brightness", "colour", "white", "position", "speed", "volume", "temperature")
_PLAYING = ("playing", "buffering")
_AT_WORK = (*_PLAYING, "cleaning", "mowing", "opening", "closing")
# The states that invite each act, the likeliest first.
_INVITING: dict[str, tuple[tuple[str, ...], ...]] = {
    "resume": (("paused",), _PLAYING),
    **dict.fromkeys(("next", "previous"), (_PLAYING, ("paused",))),
    **dict.fromkeys(("on", "start", "open", "close"), ()),
}
_OF_PLAYBACK = ("pause", "stop", "next", "previous", "back")
_WATCHED = ("media_player", "vacuum", "lawn_mower")


@dataclass(frozen=True)
class _Plan:
    """The commands that are yet to become steps, each with its devices, and the steps so far."""

    left: Chosen
    then: Then
    steps: tuple[Step, ...] = ()
    last: tuple[Known, ...] = ()


def compile_patterns(language: str) -> None:
    for name in ("word", "opening", "wish", "closing", "reason", "paraphrase"):
        lexicon(language).patterns(f"device.{name}")


async def respond(x: Exchange) -> str | None:
    if denied := denied_in(x.request.text, x.language):
        readings = read_commands(denied, x.language, x.devices.names)
        is_command = any(candidates(commands[0], x.devices.names) for commands in readings)
        return x.words("left_alone") if is_command else None
    return await settle(x, x.request.text, take) or await _repeat(x)


async def respond_to_roundabout(x: Exchange) -> str | None:
    """For "the garage needs closing". It comes after the readers that take words as they stand."""
    for said in paraphrases(x.request.text, x.language):
        then: Then = partial(_offer, command=said.command) if said.offered else take
        if words := await settle(x, said.text, then):
            return words
    return None


async def _offer(x: Exchange, steps: tuple[Step, ...], command: str) -> str:
    question = capitalised(x.words("offer_command", command=command))
    return ask_yes_no(x, question, lambda x: take(x, steps))


async def _repeat(x: Exchange) -> str | None:
    """The last turn's command again: "and the hall too", "a bit more"."""
    before = x.session.before
    if before.command is None or x.now.timestamp() - before.time > FOLLOWS_WITHIN:
        return None
    if before.command.act == "change" and asks_for_more(x.request.text, x.language):
        command = replace(before.command, target=Target(it=True))
        choice = await _choose(x, command, x.request.area)
        return await _go_on(x, _Plan(((command, choice),), take)) if choice else None
    kind = tuple(key for key in before.command.target.words if key in generic_words())
    for target in read_target(also_in(x.request.text, x.language) or "", x.language, x.devices.names):
        is_whole = not generic_words().isdisjoint(target.words)
        for words in (target.words,) if is_whole else ((*target.words, *kind), target.words):
            command = replace(before.command, target=replace(target, words=words))
            if target.words and (choice := await _choose(x, command, x.request.area)):
                return await _go_on(x, _Plan(((command, choice),), take))
    return None


async def settle(x: Exchange, text: str, then: Then, *, timed: bool = False) -> str | None:
    """Hand the steps to `then`, after any questions. None if the text is no command to this home."""
    for commands in read_commands(text, x.language, x.devices.names, timed=timed):
        if chosen := await with_devices(x, commands):
            return await carry_out(x, chosen, then)
    return None


async def with_devices(x: Exchange, commands: Sequence[Command]) -> Chosen | None:
    """None if one of them fits no device."""
    chosen: list[tuple[Command, Choice | None]] = []
    room = x.request.area
    for command in (_with_its_room(each, x.request.area) for each in commands):
        if chosen and command.target.it:
            chosen.append((command, None))
        elif choice := await _choose(x, command, room):
            chosen.append((command, choice))
            room = choice.devices[0].room if choice.sure else room  # "the hall light and the fan"
        else:
            return None
    return tuple(chosen)


async def carry_out(x: Exchange, chosen: Chosen, then: Then) -> str | None:
    return await _go_on(x, _Plan(chosen, then))


def _with_its_room(command: Command, room: str | None) -> Command:
    """Where a vacuum is to clean "in here", the room is its work and not its whereabouts."""
    target = command.target
    if not (room and target.here and kind_words("vacuum") & {*target.words}):
        return command
    return replace(command, target=replace(target, words=(*target.words, *keys_of(room)), here=False))


async def take(x: Exchange, steps: tuple[Step, ...]) -> str:
    x.acted, x.session.entity_ids = True, tuple(dict.fromkeys(step.entity_id for step in steps))
    called = await x.home_calls.call(TakeSteps(steps=steps))
    return called.text or reports.of_action(called, None, x.language)


async def _choose(x: Exchange, command: Command, room: str | None) -> Choice | None:
    names, recent, target = x.devices.names, x.session.entity_ids, command.target
    if not (devices := candidates(command, names, recent)):
        return None
    if is_about_recent(command, names, recent) and tuple(k.entity.entity_id for k in devices) == recent:
        return Choice(tuple(devices))
    # A bare "next" or "stop" is about a player only if one is at it, and not under a notification.
    is_player = all(known.domain == "media_player" for known in devices)
    is_bare = is_player and not (target.words or target.every or command.aspect)
    if is_bare and x.request.ref:
        return None
    is_about_playback = is_player and command.act in _OF_PLAYBACK and content_words() >= {*target.words}
    inviting = await busy(x, command, devices) if is_bare or is_about_playback or len(devices) > 1 else ()
    if not inviting and (is_about_playback or (is_bare and command.act not in ("resume", "mute", "unmute"))):
        if target.words or command.act == "pause":
            x.otherwise = x.otherwise or x.words("nothing_playing")
        return None
    return choose(command, devices, room, inviting)


async def busy(x: Exchange, command: Command, devices: Sequence[Known]) -> set[str]:
    watched = tuple(known.entity.entity_id for known in devices if known.domain in _WATCHED)
    if not watched or not (inviting := _INVITING.get(command.act, (_AT_WORK,))):
        return set()
    states = (await x.home_calls.call(ReadStates(entity_ids=watched))).states
    found = ({live.entity_id for live in states if live.state in wanted} for wanted in inviting)
    return next(filter(None, found), set())


async def _go_on(x: Exchange, plan: _Plan) -> str | None:
    if not plan.left:
        return await plan.then(x, _merged(plan.steps))
    (command, choice), rest = plan.left[0], plan.left[1:]
    if choice and not choice.sure:
        return _ask_which(x, plan, command, choice.devices)
    devices = choice.devices if choice else plan.last
    made = [(known, step) for known in devices if (step := step_of(command, known))]
    if not made:
        return None
    if any(not 0 <= step.values.get(slot, 0) <= 100 for _, step in made for slot in _PERCENTAGES):
        return x.words("percent_range")
    able = tuple(step for known, step in made if not lacking(step, known))

    def go_on(x: Exchange, steps: tuple[Step, ...] = able) -> Reply:
        return _go_on(x, replace(plan, left=rest, steps=plan.steps + steps, last=devices))

    if able:
        x.session.latest.command = command if plan.then is take and not (plan.steps or rest) else None
        return await go_on(x)
    known, step = made[0]
    if step.intent_type == VACUUM_ROOMS:
        start = (Step(VACUUM_START, step.entity_id),)
        if known.room is None or known.room in step.values["rooms"]:
            return await go_on(x, start)
        return ask_yes_no(x, x.words("clean_everywhere", name=known.entity.name), lambda x: go_on(x, start))
    ability = lacking(step, known)
    return x.words(f"cannot_{ability}" if ability in _EXPLAINED else "cannot", name=known.entity.name)


def _ask_which(x: Exchange, plan: _Plan, command: Command, options: Sequence[Known]) -> str:
    by_room = len(options) > MAX_OPTIONS and len({known.room for known in options} - {None}) > 1
    shown = () if by_room else options[:MAX_OPTIONS]

    def then(x: Exchange, choice: Choice) -> Reply:
        return _go_on(x, replace(plan, left=((command, choice), *plan.left[1:])))

    key = "which_room" if by_room else "which_of_many" if len(options) > len(shown) else "which"
    words = x.words(key, options=", ".join(label(known.entity) for known in shown))
    read = partial(read_which, x, command, options, shown)
    return ask(x, words, read, then, which_choices(x, command, options, by_room=by_room))


def which_choices(
    x: Exchange, command: Command, options: Sequence[Known], *, by_room: bool
) -> Choices[Choice]:
    """Each room, if it was a room that was asked for. Else each device and, if they are few, all at once."""
    if by_room:
        rooms = dict.fromkeys(known.room for known in options if known.room)
        chosen = (
            (room, choose(command, [one for one in options if one.room == room], room)) for room in rooms
        )
        return [(room, choice) for room, choice in chosen if choice]
    each = [(label(known.entity), Choice((known,))) for known in options]
    return each if len(each) > MAX_OPTIONS else [*each, choices.all_of_them(x, Choice(tuple(options)))]


def read_which(
    x: Exchange,
    command: Command,
    options: Sequence[Known],
    shown: Sequence[Known],
    text: str,
    context: grammar.Context,
) -> Choice | None:
    """The answer to "which one?", where `shown` are the options that were said."""
    answers = read_target(text, context.language, x.devices.names)
    narrowed = (narrow(command, options, each, x.request.area) for each in answers)
    if choice := next(filter(None, narrowed), None):
        return choice
    if not (said := prepared(text, context).whole("device.choice")):
        return None
    if "every" in said:
        return Choice(tuple(options))
    place = said.number("place")  # the last is 0
    return Choice((shown[place - 1],)) if shown and place <= len(shown) else None


def _merged(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Setting a light turns it on, with no flash at its old brightness. A vacuum takes one list of rooms."""
    lit = [Step(TURN_ON, step.entity_id) for step in steps if step.intent_type == LIGHT_SET]
    rooms: dict[str, list[str]] = {}
    merged: list[Step] = []
    for step in steps:
        if step.intent_type == VACUUM_ROOMS:
            rooms.setdefault(step.entity_id, []).extend(step.values["rooms"])
    for step in steps:
        whole = replace(step, values={"rooms": rooms[step.entity_id]}) if "rooms" in step.values else step
        if whole not in lit and whole not in merged:
            merged.append(whole)
    return tuple(merged)
