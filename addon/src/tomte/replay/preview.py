"""What Tomte would have said over the last days: a replay of the home's own history."""

from dataclasses import replace

from tomte.core.store import ReadHistory
from tomte.errors import TomteError
from tomte.home.times import DAY
from tomte.language import count, duration, say
from tomte.mind.state import Mind, Person
from tomte.protocol import MAX_PREVIEW_DAYS, PreviewReport, Snapshot
from tomte.replay.replay import Replay


def stand_in(mind: Mind) -> Mind:
    """A mind with the household's settings and nothing else, so that a preview shows nothing private."""
    people = {
        p.id: Person(p.id, p.name, p.user_id, p.address, talkativeness=p.talkativeness, quiet=p.quiet)
        for p in mind.people.values()
    }
    for person in people.values():
        person.quiet_marks = dict(mind.people[person.id].quiet_marks)
    return Mind(born=0, last_contact=0, quiet_mode=mind.quiet_mode, people=people)


def preview(snapshot: Snapshot, mind: Mind, history: ReadHistory, now: float, days: int) -> PreviewReport:
    if not 1 <= days <= MAX_PREVIEW_DAYS:
        raise TomteError("preview_days", most=MAX_PREVIEW_DAYS)
    language = snapshot.household.language
    first = next(history(0, now), None)
    start = mind.born = mind.last_contact = max(now - days * DAY, first.time if first else now)
    # Show what would be said also before anyone has a phone.
    people = tuple(replace(person, reachable=True) for person in snapshot.household.people)
    bare = replace(snapshot, household=replace(snapshot.household, people=people), states=())
    replayed = Replay(bare, start, past=history(0, start), mind=mind).run(history(start, now), now)
    # An observation may be one person's, and anyone may ask for a preview.
    report = replace(replayed, decisions=[d for d in replayed.decisions if not d.private_to]).as_json()
    summary = say(
        language,
        "explain.preview" if report["events"] else "explain.preview_empty",
        duration=duration(language, now - start),
        messages=count(language, "units.messages", len(report["messages"])),
        held=len({(tuple(held["entity_ids"]), held["time"][:10]) for held in report["held"]}),
    )
    return {
        "days": round((now - start) / DAY, 1),
        "summary": summary,
        "messages": report["messages"],
        "held": report["held"],
        "quiet": report["quiet"],
    }
