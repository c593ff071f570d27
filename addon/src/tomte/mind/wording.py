"""The template for each draft: what Tomte says with no model, and the facts that a model may reword."""

import hashlib
from collections.abc import Sequence

from tomte.home.findings import Finding
from tomte.language import capitalised, duration, say, without_last_word
from tomte.mind.lateness import marked
from tomte.mind.moment import Moment
from tomte.mind.noticing import words
from tomte.mind.state import Draft

MAX_CONCERNS_NAMED = 8

_NEEDLESS_IN_A_NAME = {"finished": "power", "unemptied": "power", "battery": "battery"}


def digest(text: str) -> str:
    """A subject or a tag that stands for a text and shows nothing of it."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def plain(m: Moment, draft: Draft, language: str) -> str:
    if draft.source == "concern" and not draft.text and (concern := m.mind.concerns.get(draft.subject)):
        return sentence(concern.finding, language, m.now)
    if observation := m.mind.observation_of(draft):
        return words.sentence(m, observation, language)
    if draft.source == "desire" and (desire := m.mind.desires.get(draft.origin or "")):
        return desire.text if desire.about else say(language, f"desires.{desire.kind}", text=desire.text)
    return say(language, "desires.check_in") if draft.source == "contact" else marked(m, draft, language)


def titled(m: Moment, draft: Draft, language: str) -> str:
    return f"{draft.title}: {draft.text}" if draft.title else plain(m, draft, language)


def bundled(drafts: Sequence[Draft], lines: Sequence[str], language: str) -> str:
    """One notification, from a line for each draft. Of many concerns, the last are only counted."""
    unnamed = [place for place, draft in enumerate(drafts) if draft.source == "concern"][MAX_CONCERNS_NAMED:]
    named = [line for place, line in enumerate(lines) if place not in unnamed]
    return "\n".join([*named, say(language, "concerns.and_more", number=len(unnamed))] if unnamed else named)


def sentence(finding: Finding, language: str, now: float) -> str:
    name = without_last_word(finding.name, _NEEDLESS_IN_A_NAME.get(finding.kind))
    lasted = duration(language, now - finding.since)
    text = say(language, f"concerns.{_template(finding)}", name=name, duration=lasted, detail=finding.detail)
    return capitalised(text)


def essentials(m: Moment, draft: Draft, language: str) -> tuple[str, ...] | None:
    """What a rewording must keep, or None where only the exact words will do."""
    if draft.source == "concern":
        finding = m.mind.concerns[draft.subject].finding
        if finding.kind not in ("open", "unlocked"):
            return None
        return finding.name, say(language, f"states.{finding.kind}")
    if draft.source == "desire":
        desire = m.mind.desires[draft.origin or ""]
        return (desire.text,) if desire.kind in ("added", "new_device") else None
    return (say(language, "desires.check_in_question"),) if draft.source == "contact" else None


def _template(finding: Finding) -> str:
    match finding.kind:
        case "alarm" | "unemptied":
            return f"{finding.kind}_{finding.detail}"
        case "routine":
            return f"routine_{finding.about.split(':')[0]}"
        case "battery" if finding.detail:
            return "battery_level"
        case "silent" if finding.detail:
            return "unavailable"
    return f"{finding.kind}_{finding.occasion}" if finding.occasion else finding.kind
