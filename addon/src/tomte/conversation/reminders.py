"""Set, list and cancel reminders, for a reflex or for the model."""

from collections.abc import Mapping

from tomte.conversation import secrecy, sentences, when
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import lexicon
from tomte.language import say
from tomte.mind import loops, people
from tomte.mind.moment import Moment
from tomte.protocol import Loop
from tomte.words import coverage

MAX_READ_OUT = 5
SURELY_UP_HOURS = range(9, 22)


async def remind(x: Exchange, slots: Mapping[str, str]) -> str | None:
    if not sentences.is_a_request(slots, x.language, x.now):
        return None
    if when.repeats(x.request.text, x.language):
        return x.words("cannot_repeat")
    reminder = sentences.reminder(slots, x.language, x.now, x.names)
    x.unset_reminder = reminder is None
    if reminder is None:
        return None
    if reminder.who == "me" and needs_a_name(x):
        return x.ask_who()
    return await commit_to(x, reminder, (await x.store(x.request.text)).id)


def needs_a_name(x: Exchange) -> bool:
    """Whether "me" could be one of several."""
    return x.author is None and len(x.names) > 1


async def commit_to(x: Exchange, reminder: sentences.Reminder, source: str) -> str:
    at = reminder.when

    def commit(m: Moment) -> str:
        who = x.author if reminder.who == "me" else reminder.who
        everyone = who in (None, "us")
        named = people.residents(m.mind) if everyone else [m.mind.people[who or ""]]
        spoilt = secrecy.kept_from(x.confided or x.request.text, x.language, x.names) if everyone else set()
        left_out = [person for person in named if x.author and person.id in spoilt - {x.author}]
        reachable = [person for person in named if person.reachable and person not in left_out]
        if not reachable:
            return x.words("no_phone")
        if at is None and all(m.home.is_home(person.id) is None for person in reachable):
            return x.words("no_presence")
        # Only one's own exact time may wake one. A shared speaker knows who that is only where one lives.
        asker = x.person or (named[0].id if everyone and len(named) == 1 else None)
        may_wake = asker if at and at.grain == "exact" else None
        time = at.time.timestamp() if at else None
        loops.remind(m, reachable, reminder.text, x.author, (source,), at=time, may_wake=may_wake)
        whom = ", ".join(x.words("you") if person.id == x.person else person.name for person in reachable)
        whom = x.words("everyone") if everyone and not left_out else whom
        moment = x.spoken(at.time) if at else x.words("on_arrival")
        # Whoever gave a name at a speaker need not be the one who asked, so the text is not repeated.
        key = "will_remind_privately" if x.owner else "will_remind"
        promise = x.words(key, who=whom, when=moment, text=reminder.text)
        if left_out:
            names = ", ".join(person.name for person in left_out)
            promise += " " + x.words("only_asker" if spoilt == set(x.names) else "left_out", names=names)
        if x.owner:
            x.session.latest.reminder = max(loop.id for loop in _waiting(m, x.owner))
        may_wait = at and at.time.hour not in SURELY_UP_HOURS and any(p.id != may_wake for p in reachable)
        return f"{promise} {x.words('wakes_nobody')}" if may_wait else promise

    return await x.act(commit)


async def read_out(x: Exchange, _slots: Mapping[str, str]) -> str:
    waiting = await x.act(lambda m: _waiting(m, x.person))
    if needs_a_name(x):
        return f"{_lines(x, waiting) or x.words('none_shared')} {x.words('only_shared_reminders')}"
    return _lines(x, waiting) or x.words("none_waiting")


async def cancel(x: Exchange, slots: Mapping[str, str]) -> str:
    """The one that the words fit or, with none, the one that was set last."""
    if answer := await call_off(x, slots):
        return answer
    others = _lines(x, await x.act(lambda m: _waiting(m, x.person)))
    return f"{x.words('no_reminders')} {others}".strip()


async def call_off(x: Exchange, slots: Mapping[str, str]) -> str | None:
    """As `cancel`, for words that may just as well be about a notification."""

    def cancel_it(m: Moment) -> str | None:
        before = x.session.before
        if not slots.get("text") and before.reminder in [loop.id for loop in _waiting(m, before.owner)]:
            loops.close(m, before.reminder or "", before.owner)
            return x.words("cancelled_privately")
        waiting = _waiting(m, x.person)
        if about := slots.get("text"):
            waiting = [loop for loop in waiting if _fits(x, about, loop)]
        else:
            waiting = sorted(waiting, key=lambda loop: loop.id)[-1:]
        if len(waiting) != 1:
            return x.words("which_reminder", options=_lines(x, waiting)) if waiting else None
        loops.close(m, waiting[0].id, x.person)
        return x.words("cancelled", text=_line(x, waiting[0]))

    return await x.act(cancel_it)


def _fits(x: Exchange, about: str, loop: Loop) -> bool:
    """Every word must fit: "to call Mum" is not the reminder to call the plumber."""
    if coverage(about, _line(x, loop)) == 1:
        return True
    at = when.future(f"{lexicon(x.language)['when']['at'].split()[0]} {about}", x.language, x.now)
    return bool(at and at.time.timestamp() == loop.due and not at.rest)


def _waiting(m: Moment, person: str | None) -> list[Loop]:
    seen = [loop for viewer in dict.fromkeys((None, person)) for loop in loops.visible(m, viewer)]
    return [loop for loop in seen if loop.kind == "commitment"]


def _line(x: Exchange, loop: Loop) -> str:
    moment = x.spoken(x.now.fromtimestamp(loop.due, x.now.tzinfo)) if loop.due else x.words("on_arrival")
    return f"{loop.text} ({moment})."


def _lines(x: Exchange, waiting: list[Loop]) -> str:
    lines = [_line(x, loop) for loop in sorted(waiting, key=lambda loop: loop.due or 0)[:MAX_READ_OUT]]
    if more := len(waiting) - len(lines):
        lines.append(say(x.language, "concerns.and_more", number=more))
    return " ".join(lines)
