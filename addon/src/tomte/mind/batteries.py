"""Debounce low batteries: one that recharges, or whose flag flaps, is told once."""

from dataclasses import replace

from tomte.home.findings import Finding
from tomte.home.times import DAY, MINUTE
from tomte.mind.moment import Moment
from tomte.mind.state import Concern

SAME_BATTERY_WITHIN = 14 * DAY  # no new cell is low again so soon
RECHARGED_WITHIN = 2 * DAY  # one that stays low for longer is news again
MIN_SPELL = 5 * MINUTE  # a shorter one is a glitch
FLAPPING_SPELLS, FLAPPING_WITHIN = 3, 4 * DAY  # a dying cell's flag is on through each cold night
FLAPPING_SHOWN_FOR = DAY  # its notification would otherwise be cleared before it is read


def weighed(m: Moment, finding: Finding) -> Finding:
    """Count a flag's low spell, and put off a battery of which the household has heard lately."""
    if finding.kind != "battery":
        return finding
    if _told_mark(finding) in m.mind.done_until:
        return replace(finding, due=finding.since + RECHARGED_WITHIN)
    if not finding.detail and m.reached(finding.since + MIN_SPELL) and not _flaps(m, finding):
        m.mind.done_until.setdefault(f"{_spell_mark(finding)}{finding.since}", m.now + FLAPPING_WITHIN)
    return finding


def outlasts_its_spell(m: Moment, concern: Concern) -> bool:
    """A flag that is only ever on briefly, or at night, must still be told."""
    finding = concern.finding
    return (
        finding.kind == "battery"
        and finding.about in m.home.description.by_id
        and _told_mark(finding) not in m.mind.done_until
        and (concern.told_at is None or not m.reached(concern.told_at + FLAPPING_SHOWN_FOR))
        and _flaps(m, finding)
    )


def closed(m: Moment, concern: Concern) -> None:
    """Each low spell renews the mark, so a battery that is low every evening stays old news."""
    mark = _told_mark(concern.finding)
    if concern.finding.kind == "battery" and (concern.told_at is not None or mark in m.mind.done_until):
        m.mind.done_until[mark] = m.now + SAME_BATTERY_WITHIN
    if (spell := f"{_spell_mark(concern.finding)}{concern.finding.since}") in m.mind.done_until:
        m.mind.done_until[spell] = m.now + FLAPPING_WITHIN  # a spell counts from its end


def _flaps(m: Moment, finding: Finding) -> bool:
    prefix = _spell_mark(finding)
    return sum(mark.startswith(prefix) for mark in m.mind.done_until) >= FLAPPING_SPELLS


def _told_mark(finding: Finding) -> str:
    return f"{finding.subject}/told"


def _spell_mark(finding: Finding) -> str:
    return f"{finding.subject}/low/"
