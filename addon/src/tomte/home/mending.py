"""Detect that a stuck or reversed contact sensor has been repaired."""

from tomte.home.times import DAY, MINUTE
from tomte.home.usual import MEMORY, Usual

FAULTY_SHARE = 0.8  # it read open this much of the time
SOUND_SHARE = 0.05  # and has read open no more than this since
SOUND_FOR = DAY  # a reversed contact is never shut for so long
LONG_SPAN = 30 * MINUTE  # the last opening of this length is where the fault ended


def since_mending(usual: Usual, now: float) -> Usual:
    """The record without the fault, which would otherwise excuse a door that stands open for weeks."""
    ended = next((end for start, end in reversed(usual.spans) if end - start >= LONG_SPAN), None)
    if ended is None or now - ended < SOUND_FOR:
        return usual
    began = max(usual.first_seen, ended - MEMORY)
    if _open_share(usual, began, ended) < FAULTY_SHARE or _open_share(usual, ended, now) > SOUND_SHARE:
        return usual
    sound = Usual(ended, usual.heard_at_lived_hour, usual.longest_silence)
    sound.spans.extend(span for span in usual.spans if span[1] > ended)
    return sound


def _open_share(usual: Usual, begin: float, until: float) -> float:
    seconds = sum(max(0.0, min(end, until) - max(start, begin)) for start, end in usual.spans)
    return seconds / max(until - begin, MINUTE)
