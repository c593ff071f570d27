"""Hold back the drafts that would be mistimed while the clock is in doubt."""

from tomte.home.times import HOUR, in_window
from tomte.mind.doubt import Rival
from tomte.mind.moment import Moment
from tomte.mind.state import Draft

NIGHT_MARGIN = HOUR  # no sensor can tell whether they went to bed early on a clock that is not running


def holds(m: Moment, draft: Draft) -> bool:
    """Whether saying this now would be wrong, if the clock is."""
    doubt = m.doubt
    if not doubt.rivals:
        return False
    if m.now >= draft.expires and not draft.is_reminder:  # kept only in case the clock comes back
        return True
    just_asked = doubt.since <= draft.created <= m.now and (draft.source == "handed" or draft.is_sighting)
    if not (doubt.settled or just_asked):
        return True
    # A clock that stays ahead looks like a power cut, after which the old time says nothing about the night.
    rivals = [rival for rival in doubt.rivals if rival.now > m.now or not doubt.settled]
    if rivals and draft.created > m.now:
        return True
    return not draft.timed and any(_is_night(m, rival, draft) for rival in rivals)


def _is_night(m: Moment, rival: Rival, draft: Draft) -> bool:
    home = m.home.description
    windows = [p.quiet for p in m.mind.people.values() if p.quiet and draft.person in (None, p.id)]
    if m.mind.quiet_mode == "learned" and rival.night:
        if rival.night[0] - NIGHT_MARGIN <= rival.now < rival.night[1] + NIGHT_MARGIN:
            return True
    elif m.mind.quiet_mode != "off":
        windows.append(home.fixed_quiet)
    return any(in_window(window, home.zone, rival.now) for window in windows)
