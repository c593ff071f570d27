"""Send notifications to phones, and clear them."""

from collections.abc import Sequence
from dataclasses import replace

from tomte.home.times import DAY, HOUR
from tomte.language import say
from tomte.mind.decisions import record
from tomte.mind.moment import Moment
from tomte.mind.noticing.kinds import MANNERS
from tomte.mind.state import Draft, Person, Sent
from tomte.mind.wording import digest
from tomte.protocol import Answer, Button, Clear, Deliver, Spoke

ANSWERABLE_FOR = 14 * DAY
NAME = "Tomte"
ASSIST_PATH = "/?conversation=1"
MAX_SENT = 200
WORTH_DELIVERING_FOR = 12 * HOUR
_ALARM_BUTTONS: dict[Answer, str] = {"claim": "stop", "later": "snooze"}
_REMINDER_BUTTONS: dict[Answer, str] = {"claim": "done", "later": "later", "reply": "reply"}
# By what it asks. Android shows the first three, and each kind must go off with one tap.
_OBSERVATION_BUTTONS: dict[str | None, dict[Answer, str]] = {
    None: {"yes": "welcome", "mute": "mute_kind", "reply": "reply"},
    "answer": {"reply": "reply", "mute": "mute_kind"},
    "yes_or_no": {"yes": "yes", "no": "no", "mute": "mute_kind"},
}


def send(
    m: Moment,
    person: Person,
    drafts: Sequence[Draft],
    text: str,
    *,
    silent: bool = False,
    wakes: bool = False,
    key: str | None = None,
    tag: str | None = None,
) -> None:
    first, ref = drafts[0], m.new_id()
    alone = len(drafts) == 1
    tag = tag or (str(first.data.get("tag") or f"tomte-{first.subject}") if alone else f"tomte-{ref}")
    handed = [draft.expires for draft in drafts if draft.source == "handed"]
    effect = Deliver(
        key=key or ref,
        person=person.address or person.id,
        tag=tag,
        expires=max(handed, default=m.now + WORTH_DELIVERING_FOR),
        text=text,
        title=first.title if alone and first.is_handed_over else NAME,
        urgency=first.urgency,
        silent=silent,
        wakes=wakes,
        ref=ref,
        buttons=buttons(m, drafts, person.language),
        data=first.data,
        handed=all(draft.is_handed_over for draft in drafts),
    )
    if hidden := person.link_only and first.urgency != "urgent":
        # A push crosses the phone maker's relay, and so does its tag.
        tag, link = digest(tag), {"url": ASSIST_PATH, "clickAction": ASSIST_PATH}
        effect = replace(
            effect, text=say(person.language, "replies.link_only"), title=NAME, tag=tag, data=link
        )
    m.out.append(effect)
    kept = [sent for sent in m.mind.sent if not m.is_over(sent.time + ANSWERABLE_FOR)][1 - MAX_SENT :]
    kept = [sent for sent in m.mind.sent if (sent.owed or sent.maybe_early) and sent not in kept] + kept
    subjects = [draft.subject for draft in drafts]
    m.mind.sent = [*kept, Sent(ref, person.id, tag, m.now, text, list(drafts), subjects, unread=hidden)]


def announce(
    m: Moment,
    drafts: Sequence[Draft],
    people: Sequence[Person],
    text: str,
    *,
    silent: bool,
    wakes: bool = False,
) -> None:
    """Record a message once, whatever its recipients, and tell Home Assistant what anyone may know of it."""
    reason = "urgent" if drafts[0].urgency == "urgent" else "may_wake" if wakes else drafts[0].source
    said = record(m, "spoke", reason, drafts, people=[p.id for p in people], text=text, silent=silent)
    public = not said.private_to
    m.out.append(
        Spoke(
            source=said.source,
            urgency=said.urgency,
            silent=silent,
            people=tuple(person.address or person.id for person in people),
            text=text if public else None,
            subject=said.subjects[0] if public else None,
            entity_ids=said.entity_ids if public else (),
        )
    )


def settle(m: Moment, subject: str, people: Sequence[str] | None = None) -> None:
    """The subject is settled: clear each notification that is about nothing else, and revise the rest."""
    cleared = set()
    for sent in m.mind.sent:
        if (subject in sent.standing or subject in sent.claimed) and (
            people is None or sent.person in people
        ):
            before = len(sent.shown)
            sent.standing = [other for other in sent.standing if other != subject]
            sent.claimed.pop(subject, None)
            if len(sent.shown) < before:
                sent.outdated = bool(sent.shown)
                if not sent.shown:
                    cleared.add((sent.person, sent.tag))
    for person, tag in sorted(cleared):
        clear(m, m.mind.people[person], tag)


def clear(m: Moment, person: Person, tag: str) -> None:
    if person.address:
        m.out.append(
            Clear(key=m.new_id(), person=person.address, tag=tag, expires=m.now + WORTH_DELIVERING_FOR)
        )


def buttons(m: Moment, drafts: Sequence[Draft], language: str) -> tuple[Button, ...]:
    first = drafts[0]
    if observation := m.mind.observation_of(first):
        offered = _OBSERVATION_BUTTONS[MANNERS[observation.kind].asks]
        return tuple(Button(answer, say(language, f"buttons.{title}")) for answer, title in offered.items())
    if all(draft.promised in ("watch", "message") for draft in drafts):
        return (Button("reply", say(language, "buttons.reply")),)
    if all(draft.reminder or draft.alarm for draft in drafts):
        titles = _ALARM_BUTTONS if first.alarm else _REMINDER_BUTTONS
        return tuple(Button(answer, say(language, f"buttons.{title}")) for answer, title in titles.items())
    answers: tuple[Answer, ...]
    if "actions" in first.data:
        answers = ()
    elif first.source == "reply":
        answers = ("reply",)
    elif first.urgency == "urgent":
        answers = ("claim", "reply")
    elif first.subject == "meet":
        answers = ("yes", "no", "reply")
    elif first.source in ("desire", "contact"):
        answers = ("reply", "mute")
    else:
        answers = ("claim", "later", "mute", "reply")
    return tuple(
        Button(
            answer,
            say(language, "buttons.mute_all" if answer == "mute" and drafts[1:] else f"buttons.{answer}"),
        )
        for answer in answers
    )
