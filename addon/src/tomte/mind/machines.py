"""What is said of a machine's run is said once, though its past may be learned again at any time."""

from tomte.home.appliance import LEFT_AFTER
from tomte.home.findings import Finding
from tomte.home.times import DAY, MINUTE
from tomte.mind.moment import Moment
from tomte.mind.state import Concern

KINDS = ("finished", "unemptied")
CATCHES_UP_WITHIN = 3 * MINUTE
TOLD_KEPT_FOR = 2 * DAY

_CATCHING_UP = "machines/catching_up"


def fall_behind(m: Moment) -> None:
    """Until the history of an outage has come, a pause just before it looks like a programme's end."""
    m.mind.done_until[_CATCHING_UP] = m.now + CATCHES_UP_WITHIN


def are_behind(m: Moment) -> bool:
    return _CATCHING_UP in m.mind.done_until


def is_no_news(m: Moment, finding: Finding) -> bool:
    """Whether it is too old, was told, or is not to be told yet."""
    told_at = m.mind.done_until.get(_mark(finding.subject), 0.0) - TOLD_KEPT_FOR
    if finding.due < m.mind.born or finding.since <= told_at or are_behind(m):
        return True
    return finding.kind == "unemptied" and _has_had_no_time(m, f"finished:{finding.about}")


def closed(m: Moment, concern: Concern) -> None:
    if concern.finding.kind in KINDS and concern.told_at is not None:
        m.mind.done_until[_mark(concern.finding.subject)] = concern.told_at + TOLD_KEPT_FOR


def _has_had_no_time(m: Moment, finished: str) -> bool:
    """A wash that ended at night is told of in the morning, and the time to empty it begins then."""
    if (draft := m.mind.drafts.get(finished)) and draft.held != "muted":
        return True
    concern = m.mind.concerns.get(finished)
    return concern is not None and concern.told_at is not None and not m.is_over(concern.told_at + LEFT_AFTER)


def _mark(subject: str) -> str:
    return f"{subject}/told"
