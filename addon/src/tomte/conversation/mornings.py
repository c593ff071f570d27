"""Ask in plain words to be told when the day has not begun at its usual time, and take that back."""

from collections.abc import Mapping

from tomte.conversation.exchange import Exchange
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion


async def watch(x: Exchange, _slots: Mapping[str, str]) -> str:
    def begin(m: Moment) -> str:
        person = m.mind.people[x.person or ""]
        person.watched_routines = tuple(dict.fromkeys((*person.watched_routines, "waking")))
        routines = m.home.rhythm.routines()
        known = any(one.kind == "waking" and one.person in (None, person.id) for one in routines)
        lines = [say(x.language, "mornings.watching" if known else "mornings.learning")]
        if names := ", ".join(other.name for other in discretion.yet_to_agree(m, person)):
            lines.append(say(x.language, "mornings.others_must_agree", names=names))
        return " ".join(lines)

    return await x.act(begin) if x.person else say(x.language, "mornings.whose")


async def leave(x: Exchange, _slots: Mapping[str, str]) -> str:
    def end(m: Moment) -> str:
        person = m.mind.people[x.person or ""]
        person.watched_routines = tuple(kind for kind in person.watched_routines if kind != "waking")
        return say(x.language, "mornings.left")

    return await x.act(end) if x.person else say(x.language, "mornings.whose")
