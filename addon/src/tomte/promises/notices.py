"""Telling an owner that a promise was not kept as it was made."""

from collections.abc import Callable

from tomte.home.times import DAY
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.mind.state import Draft
from tomte.promises.promise import Promise

NOTICE_LIFE = 30 * DAY
UNKEPT = "unkept:"  # begins the subject of a notice


def tell_owner(m: Moment, promise: Promise, words: Callable[[str], str]) -> None:
    """`words` takes a language. With no owner, whom it was for is told, or else the adults at home."""
    for person in [promise.owner] if promise.owner else promise.people or [None]:
        draft = Draft(
            id=f"{UNKEPT}{promise.id}:{person}",  # so that later news takes the place of earlier
            source="handed",
            subject=f"{UNKEPT}{promise.id}",
            urgency="normal",
            created=m.now,
            not_before=m.now,
            expires=m.now + NOTICE_LIFE,
            person=person,
            private_to=(promise.owner,) if promise.owner else promise.private_to,
            origin=promise.id,
            text=words(language_of(m, person)),
            sources=promise.sources,
        )
        m.mind.drafts[draft.id] = draft
