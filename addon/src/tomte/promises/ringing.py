"""A wake-up alarm rings on the speaker that took it, or else loudly on the phone, until it is answered."""

from dataclasses import replace

from tomte.home.times import MINUTE
from tomte.language import say
from tomte.mind import notifications
from tomte.mind.moment import Moment
from tomte.mind.state import Draft
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise, Unanswered
from tomte.promises.wording import alarm_text, moment_words
from tomte.protocol import Ring

SPEAKER_EVERY = 20.0
SPEAKER_TRIES = 3  # with no word that it sounded, after which the phone takes over
PHONE_EVERY = MINUTE
RINGS_FOR = 30 * MINUTE  # nobody is there to hear a longer one, and a phone has 500 pushes a day
SNOOZE = 10 * MINUTE


def start(m: Moment, promise: Promise, due: float, missed: float | None) -> Promise:
    """`missed` is an earlier occurrence that passed while Tomte was away."""
    if (earlier := promise.unanswered) and m.now - earlier.since >= RINGS_FOR:
        promise = ring(m, promise, earlier)
    if missed and m.now - missed >= RINGS_FOR:
        _tell(m, promise, "alarm_missed", missed)
    return ring(m, promise, Unanswered(due, m.now, promise.people, by_phone=promise.satellite is None))


def ring(m: Moment, promise: Promise, waiting: Unanswered) -> Promise:
    """One that is much too late would wake someone for nothing."""
    if m.now - waiting.since >= RINGS_FOR:
        silent = "alarm_silent" if promise.satellite else "alarm_no_phone"
        key = "alarm_unanswered" if waiting.sounded else silent if waiting.tries else "alarm_missed"
        _tell(m, promise, key, waiting.since)
        return stop(m, promise)
    if waiting.tries >= SPEAKER_TRIES and not waiting.sounded:
        waiting = replace(waiting, by_phone=True)
    phones = [
        person for id_ in waiting.people if waiting.by_phone and (person := m.mind.people[id_]).reachable
    ]
    for person in phones:
        text = alarm_text(m, promise, person.language)
        notifications.send(m, person, [_draft(m, promise, person.id)], text, wakes=True)
    if promise.satellite:  # also beside the phone, which may be switched off
        aloud = replace(promise, text="") if promise.private_to else promise
        text = alarm_text(m, aloud, m.home.description.language)
        m.out.append(Ring(key=promise.id, satellite=promise.satellite, text=text))
    next_try = m.now + (PHONE_EVERY if phones else SPEAKER_EVERY)
    sounded = waiting.sounded or bool(phones)
    return replace(
        promise, unanswered=replace(waiting, tries=waiting.tries + 1, next_try=next_try, sounded=sounded)
    )


def rang(m: Moment, promise: Promise, waiting: Unanswered, error: str | None) -> Promise:
    """The speaker has answered. After a failure the phone rings at once."""
    if error is None:
        return replace(promise, unanswered=replace(waiting, sounded=True))
    if waiting.by_phone:
        return promise
    return replace(promise, unanswered=replace(waiting, by_phone=True, next_try=m.now))


def stop(m: Moment, promise: Promise) -> Promise:
    notifications.settle(m, promise.subject)
    return replace(promise, unanswered=None)


def put_off(m: Moment, promise: Promise, until: float) -> Promise:
    if promise.due and until > promise.due:  # or the next occurrence would take its place
        return replace(stop(m, promise), times=(*promise.times, until))
    people = promise.unanswered.people if promise.unanswered else promise.people
    again = Unanswered(until, until, people, by_phone=promise.satellite is None)
    return replace(stop(m, promise), unanswered=again)


def _draft(m: Moment, promise: Promise, person: str) -> Draft:
    """It expires with the next ring, so that a phone which was out of reach does not get them all."""
    return Draft(
        id=m.new_id(),
        source="handed",
        subject=promise.subject,
        urgency="normal",
        created=m.now,
        not_before=m.now,
        expires=m.now + PHONE_EVERY,
        person=person,
        private_to=promise.private_to,
        origin=promise.id,
        timed=True,
        alarm=True,
        sources=promise.sources,
    )


def _tell(m: Moment, promise: Promise, key: str, due: float) -> None:
    tell_owner(m, promise, lambda tag: say(tag, f"promises.{key}", when=moment_words(m, due, tag)))
