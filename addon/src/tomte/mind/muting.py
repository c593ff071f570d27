"""The subjects that a person has asked never to hear of, and the words by which they know them."""

from collections.abc import Callable

from tomte.mind import notifications, putting_off
from tomte.mind.moment import Moment
from tomte.mind.state import Draft, Label, Person, Sent
from tomte.protocol import Changed

MAX_LABEL_CHARS = 120


def mute(m: Moment, person: Person, sent: Sent, draft: Draft) -> None:
    subject = draft.subject
    if subject not in person.muted:
        person.muted.append(subject)
    if words := " ".join(_words(m, sent, draft).split()):
        cut = words if len(words) <= MAX_LABEL_CHARS else f"{words[: MAX_LABEL_CHARS - 1]}…"
        person.labels[subject] = Label(cut, draft.sources)
    notifications.settle(m, subject, [person.id])
    concern = m.mind.concerns.get(subject)
    if concern and concern.promised and person.id in (concern.only, *concern.put_off):
        putting_off.remove(concern, [person.id], m.now)
        m.mind.drafts.pop(subject, None)  # it may be addressed to them, and is made anew when it is due
    m.out.append(Changed(topic="settings"))


def unmute(person: Person, is_meant: Callable[[str], bool]) -> None:
    person.muted = [subject for subject in person.muted if not is_meant(subject)]
    person.labels = {subject: label for subject, label in person.labels.items() if subject in person.muted}


def _words(m: Moment, sent: Sent, draft: Draft) -> str:
    """None are needed where the subject names an entity, or a whole kind of message."""
    if draft.source == "handed":
        return f"{draft.title}: {draft.text}" if draft.title else draft.text
    if concern := m.mind.concerns.get(draft.subject):
        return concern.finding.name if concern.finding.kind == "neuron" else ""
    return sent.text if draft.subject.startswith("desire:") else ""
