"""What the Rhythm card shows one viewer, and the corrections that they make there."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import groupby

from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.home.rhythm import Routine
from tomte.home.rhythm.clock import DAY_MINUTES, SLOT_MINUTES, WEEK_HOURS
from tomte.home.rhythm.pattern import Span
from tomte.home.schedule import Correction, uncorrected
from tomte.home.times import covers
from tomte.mind import explain, quiet, speech
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.protocol import CorrectQuiet, CorrectRoutine, Week

WEEK_MINUTES = 7 * DAY_MINUTES
MAX_CORRECTIONS = 200


def week(m: Moment, viewer: str | None, *, admin: bool = False) -> Week:
    """Times of the week are minutes from Monday's midnight, on the household's clock."""
    person = _resident(m, viewer)
    now = datetime.fromtimestamp(m.now, m.home.description.zone)
    activity, days = m.home.rhythm.activity()
    nights = m.home.rhythm.usual_nights(person.id if person else None)
    return {
        "now": now.weekday() * DAY_MINUTES + now.hour * 60 + now.minute,
        "days": days,
        "activity": activity,
        "source": quiet.source(m),
        "quiet": _spans(partial(_usually_quiet, m, person, nights)),
        "unused": [] if m.mind.quiet_mode == "learned" else _spans(partial(_in_any, nights)),
        "marks": person.quiet_marks if person else None,
        "routines": [
            {
                "id": _id_of(routine),
                "kind": routine.kind,
                "name": _name_of(m, routine),
                "weekdays": sorted(routine.weekdays),
                "learned": routine.minute,
                "minute": correction.minute if correction else routine.minute,
                "spread": routine.spread,
                "corrected": correction is not None,
                "own": routine.person in (None, viewer),
                "editable": _may_correct(person, routine, admin=admin),
            }
            for routine, correction in _routines(m)
        ],
    }


def correct_quiet(m: Moment, viewer: str | None, request: CorrectQuiet) -> None:
    if (person := _resident(m, viewer)) is None:
        raise NotAllowedError("week_login")
    if not all(0 <= hour < WEEK_HOURS for hour in request.hours):
        raise TomteError("week_hour", most=WEEK_HOURS - 1)
    for hour in map(str, request.hours):
        person.quiet_marks.pop(hour, None)
        if request.quiet is not None:
            person.quiet_marks[hour] = request.quiet
    speech.speak(m, on_minute=True)  # the gate may have opened


def correct_routine(m: Moment, viewer: str | None, request: CorrectRoutine) -> None:
    routine, earlier = next((e for e in _routines(m) if _id_of(e[0]) == request.routine_id), (None, None))
    if routine is None:
        raise NotFoundError("no_routine")
    if not _may_correct(_resident(m, viewer), routine, admin=request.admin):
        raise NotAllowedError("routine_owner")
    kept = [each for each in m.mind.corrections if each != earlier]
    correction = Correction(
        routine.kind,
        tuple(sorted(routine.weekdays)),
        routine.minute,
        routine.spread,
        routine.person,
        routine.entity_id,
    )
    if request.verdict == "move":
        correction = replace(correction, minute=_on_the_same_day(routine, request.minute))
    if request.verdict != "restore":
        if len(kept) >= MAX_CORRECTIONS:
            raise TomteError("too_many_corrections", most=MAX_CORRECTIONS)
        kept.append(correction)
    m.mind.corrections = kept
    m.out.append(explain.calendar(m))


def _on_the_same_day(routine: Routine, minute: int | None) -> int:
    """Friday's bedtime, moved from 23:30 to 00:30, is still Friday's."""
    if minute is None or not 0 <= minute < DAY_MINUTES:
        raise TomteError("routine_time")
    late = routine.kind == "bedtime" or routine.minute >= DAY_MINUTES
    return minute + DAY_MINUTES if late and routine.minute - minute > DAY_MINUTES / 2 else minute


def _resident(m: Moment, viewer: str | None) -> Person | None:
    person = m.mind.people.get(viewer or "")
    return person if person and person.address else None


def _routines(m: Moment) -> list[tuple[Routine, Correction | None]]:
    """Each as it was learned, with its correction."""
    corrections = m.mind.corrections
    return [
        *((routine, None) for routine in uncorrected(m.home, corrections)),
        *((each.original, each) for each in corrections if each.applies_to(m.home)),
    ]


def _id_of(routine: Routine) -> str:
    days = "".join(map(str, sorted(routine.weekdays)))
    return f"{routine.kind}:{routine.entity_id or routine.person or ''}:{days}:{routine.minute}"


def _name_of(m: Moment, routine: Routine) -> str | None:
    about = m.home.description.by_id.get(routine.entity_id or "") or m.mind.people.get(routine.person or "")
    return about.name if about else None


def _may_correct(person: Person | None, routine: Routine, *, admin: bool) -> bool:
    if admin or person is None:
        return admin
    return routine.person == person.id if routine.person else person.role == "adult"


def _usually_quiet(m: Moment, person: Person | None, nights: Sequence[Span], minute: int) -> bool:
    """On any one night, the sensors move a learned edge."""
    if person and (mark := person.quiet_marks.get(str(minute // 60))) is not None:
        return mark
    if person and person.quiet and covers(person.quiet, minute):
        return True
    if m.mind.quiet_mode == "learned" and nights:
        return _in_any(nights, minute)
    return m.mind.quiet_mode != "off" and covers(m.home.description.fixed_quiet, minute)


def _in_any(nights: Sequence[Span], minute: int) -> bool:
    return any((minute - start) % WEEK_MINUTES < end - start for start, end in nights)


def _spans(holds: Callable[[int], bool]) -> list[tuple[int, int]]:
    runs = (list(run) for verdict, run in groupby(range(0, WEEK_MINUTES, SLOT_MINUTES), holds) if verdict)
    return [(minutes[0], minutes[-1] + SLOT_MINUTES) for minutes in runs]
