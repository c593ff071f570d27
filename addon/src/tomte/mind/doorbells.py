"""Decide which doorbell rings are told. A ring spends none of the day's concerns.

It has limits of its own instead, against a bell that chatters. `burst` is when the ring's notification began.
"""

from tomte.home.times import DAY, MINUTE
from tomte.mind.moment import Moment

MAX_IN_A_ROW, MAX_A_DAY = 4, 12
ROW_ENDS_AFTER = 15 * MINUTE  # without any ring, told or not


def hear(m: Moment, subject: str, burst: float) -> None:
    """All the rings of one burst count as one."""
    row = _marks(m, f"{subject}/row/")
    if not (is_told(m, subject, burst) or is_spent(m, subject)):
        m.mind.done_until[f"{subject}/rang/{burst}"] = m.now + DAY
        row.append(f"{subject}/row/{burst}")
    m.mind.done_until |= dict.fromkeys(row, m.now + ROW_ENDS_AFTER)


def is_told(m: Moment, subject: str, burst: float) -> bool:
    return f"{subject}/rang/{burst}" in m.mind.done_until


def is_spent(m: Moment, subject: str) -> bool:
    """Whether a further ring would not be told now."""
    row, day = _marks(m, f"{subject}/row/"), _marks(m, f"{subject}/rang/")
    return len(row) >= MAX_IN_A_ROW or len(day) >= MAX_A_DAY


def _marks(m: Moment, prefix: str) -> list[str]:
    return [mark for mark, until in m.mind.done_until.items() if mark.startswith(prefix) and m.now < until]
