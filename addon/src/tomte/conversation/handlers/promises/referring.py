"""What "that" and "it" refer to, when no other word says which promise is meant."""

from collections.abc import Iterable, Mapping

from tomte.conversation.asking import AWAITED_ALOUD_FOR
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Selection
from tomte.home.times import HOUR, MINUTE
from tomte.mind import reactions
from tomte.mind.moment import Moment
from tomte.promises import Promise, Waiting, told

JUST_NOW = 10 * MINUTE  # "that" means it even in a new conversation
JUST_TOLD = 12 * HOUR


def lately_told(m: Moment, x: Exchange) -> dict[str, float]:
    return {id_: time for id_, time in told(m, x.promises, x.person).items() if m.now - time <= JUST_TOLD}


def referred_to(
    m: Moment, x: Exchange, which: Selection, known: Mapping[str, Waiting], *, also_told: bool
) -> list[Promise]:
    """What was replied to, or spoken of in the last turn, or else most lately made or told."""

    def of_the_kind(ids: Iterable[str]) -> list[Promise]:
        promises = filter(None, map(x.promises.by_id.get, ids))
        return [promise for promise in promises if which.kind in (None, promise.kind)]

    sent = reactions.answered(m, m.mind.people.get(x.person or ""), x.request.ref)
    if sent and sent.drafts[0].source != "reply":  # a reply is about its notification, and nothing else
        return of_the_kind(told(m, x.promises, x.person, sent.ref))
    before, message = x.session.before, reactions.last_told(m, x.person, JUST_TOLD)
    last_message = message.time if message else 0.0
    is_fresh = before.time >= last_message and (x.person or m.now - before.time <= JUST_NOW)
    if spoken_of := of_the_kind(before.promises if is_fresh else ()):
        is_public = all(promise.is_visible_to(x.person) for promise in spoken_of)
        return spoken_of if is_public or _go_on_as_owner(m, x) else []
    if not which.that and which.kind and not also_told:
        return []
    made = {id_: one.promise.created for id_, one in known.items()} if which.that or not which.kind else {}
    heard = lately_told(m, x)
    times = made | heard
    if not which.kind:  # without its noun, "that" means no promise once the talk has moved on
        times = {
            id_: time
            for id_, time in times.items()
            if time > before.time
            and time >= last_message
            and (m.now - time <= JUST_NOW or (also_told and id_ in heard))
        }
    return of_the_kind(sorted(times, key=lambda id_: (times[id_], id_), reverse=True))[:1]


def _go_on_as_owner(m: Moment, x: Exchange) -> bool:
    """Whoever gave their name at a speaker a moment ago may go on. Later it may be someone else."""
    before = x.session.before
    if before.owner is None or m.now - before.time > AWAITED_ALOUD_FOR:
        return False
    x.owner = x.session.latest.owner = before.owner
    x.off_record = True
    return True
