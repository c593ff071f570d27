"""Keep a notification true while it is on a phone: drop what has ended, and say who has taken it on."""

from dataclasses import replace

from tomte.home.times import DAY
from tomte.language import say
from tomte.mind import gate, notifications
from tomte.mind.moment import Moment
from tomte.mind.state import Draft, Person, Sent
from tomte.mind.wording import bundled, plain, titled
from tomte.protocol import Deliver

REVISED_FOR = DAY  # an older one has probably been swiped away, and would come back
_KEPT_DATA = ("image", "url", "clickAction", "group")  # the rest could make a sound, or pin it to the screen


def claim(m: Moment, person: Person, draft: Draft) -> None:
    """Settle a subject that this person has taken on. Whoever may know of their copy reads who it was."""
    subject = draft.subject
    holding = [sent for sent in m.mind.sent if subject in sent.standing]
    if draft.urgency == "urgent":  # it stays as it is on every phone, since the others are at risk too
        for sent in holding:
            sent.claimed |= {subject: person.id} if sent.person == person.id else {}
        return
    others = [sent for sent in holding if sent.person != person.id and _may_revise(m, sent)]
    informed = [sent for sent in others if not draft.private_to or sent.person in draft.private_to]
    spared = {sent.person for sent in informed}
    notifications.settle(m, subject, [one for one in m.mind.people if one not in spared])
    for sent in holding:
        sent.standing = [other for other in sent.standing if other != subject]
        if sent.person == person.id or sent.person in spared:
            sent.claimed[subject] = person.id
            sent.outdated |= sent.person in spared


def send(m: Moment, *, at_once: bool) -> None:
    """Unless it is `at_once`, only a first revision goes: a phone has only so many pushes a day."""
    for sent in m.mind.sent:
        if sent.outdated and (at_once or sent.revision is None):
            sent.outdated = False
            if _may_revise(m, sent):
                _revise(m, sent)


def _may_revise(m: Moment, sent: Sent) -> bool:
    person = m.mind.people[sent.person]
    has_words = person.reachable and not (person.link_only or sent.unread)
    return has_words and m.now - sent.time < REVISED_FOR and gate.is_on_the_phone(m, sent)


def _revise(m: Moment, sent: Sent) -> None:
    person, first = m.mind.people[sent.person], sent.drafts[0]
    drafts = [d for d in sent.shown if d.source != "concern" or d.subject in m.mind.concerns]
    if not drafts:
        notifications.clear(m, person, sent.tag)
        return
    standing = [draft for draft in drafts if draft.subject in sent.standing]
    sent.revision = m.new_id()
    m.out.append(
        Deliver(
            key=sent.revision,
            person=person.address or person.id,
            tag=sent.tag,
            expires=m.now + notifications.WORTH_DELIVERING_FOR,
            text=bundled(drafts, [_line(m, sent, draft) for draft in drafts], person.language),
            title=first.title if len(sent.drafts) == 1 and first.is_handed_over else notifications.NAME,
            silent=True,
            ref=sent.ref,
            buttons=notifications.buttons(m, standing, person.language) if standing else (),
            data={key: first.data[key] for key in _KEPT_DATA if key in first.data},
            revises=True,
        )
    )


def _line(m: Moment, sent: Sent, draft: Draft) -> str:
    """A concern is worded afresh, but a reminder has become no later for lying on the phone."""
    language = m.mind.people[sent.person].language
    worded = m if draft.source == "concern" else replace(m, now=sent.time)
    text = (titled if sent.drafts[1:] else plain)(worded, draft, language)
    if claimer := m.mind.people.get(sent.claimed.get(draft.subject, "")):
        return say(language, "claims.line", text=text, name=claimer.name)
    return text
