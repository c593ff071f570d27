"""The words of a reminder that is late."""

from datetime import datetime

from tomte.home.times import MINUTE, local_date
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.mind.state import Draft

LATE_FROM = 2 * MINUTE  # one that waited for the whole minute is on time


def marked(m: Moment, draft: Draft, language: str) -> str:
    """The draft's text, saying so if it is late. With data, the text may be a command to the phone."""
    if not draft.is_reminder or draft.data or m.now - draft.not_before <= LATE_FROM:
        return draft.text
    return say(
        language, f"late.{draft.promised or 'reminder'}", text=draft.text, due=when_due(m, draft, language)
    )


def when_due(m: Moment, draft: Draft, language: str) -> str:
    zone = m.home.description.zone
    due = datetime.fromtimestamp(draft.not_before, zone)
    if due.date() == local_date(zone, m.now):
        day = say(language, "days.today")
    else:
        weekday = say(language, f"days.{due.weekday()}")
        day = f"{weekday}, {say(language, f'dates.{due.month}', day=due.day)}"
    return say(language, "talk.day_at", day=day, time=f"{due:%H:%M}")
