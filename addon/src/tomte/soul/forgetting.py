"""Drop from the soul all that rests on a forgotten memory."""

from collections.abc import Callable
from dataclasses import replace

from tomte.soul.state import Motion, Soul


def follow_memory(soul: Soul, is_gone: Callable[[str], bool], erased: str | None) -> Soul:
    """Drop all that rests on what memory no longer has, or is the `erased` person's.

    A sitting keeps its numbers, so that it can still be undone, and loses its words.
    """

    def goes(person: str | None, sources: tuple[str, ...]) -> bool:
        return (erased is not None and person == erased) or any(map(is_gone, sources))

    backlogs = (
        replace(b, replies=tuple(r for r in b.replies if not goes(b.person, (r.said, r.answer))))
        for b in soul.backlogs
    )
    return replace(
        soul,
        habits=tuple(habit for habit in soul.habits if not goes(habit.person, habit.sources)),
        backlogs=tuple(backlog for backlog in backlogs if backlog.replies),
        motion=None if soul.motion and goes(soul.motion.person, soul.motion.sources) else soul.motion,
        sittings=tuple(
            replace(s, motion=_wordless(s.motion)) if goes(s.motion.person, s.motion.sources) else s
            for s in soul.sittings
        ),
    )


def _wordless(motion: Motion) -> Motion:
    speeches = tuple(replace(speech, words="") for speech in motion.speeches)
    return replace(motion, person=None, reason="", sources=(), reply=None, speeches=speeches)
