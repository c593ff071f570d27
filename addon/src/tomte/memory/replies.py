"""Store people's answers to notifications in memory."""

from collections.abc import Iterator
from functools import partial

from tomte.core.store import Participant, Write
from tomte.language import say
from tomte.memory.schema import Lesson, Outcome, Turn
from tomte.memory.store.rows import add_lesson, add_turn
from tomte.mind.moment import Heard, Moment
from tomte.protocol import Answer

OUTCOMES: dict[Answer, Outcome] = {"claim": "worked", "later": "mixed", "mute": "failed"}


class Replies(Participant):
    """Stores each answer in the same transaction in which the mind takes it in."""

    def writes(self, m: Moment) -> Iterator[Write]:
        for heard in (output for output in m.out if isinstance(output, Heard)):
            for item in _memories_of(heard, m.now):
                yield (
                    partial(add_turn, turn=item)
                    if isinstance(item, Turn)
                    else partial(add_lesson, lesson=item)
                )


def _memories_of(heard: Heard, now: float) -> Iterator[Turn | Lesson]:
    """Tomte's own words go first, marked as its own, so that the reply makes sense and they are no fact."""
    person, private = heard.person, (heard.person.id,)
    if heard.text and heard.answer == "reply":
        yield Turn(
            id=f"said-{heard.ref}",
            conversation=heard.ref,
            speaker="tomte",
            time=heard.said_at,
            text=heard.said,
            private_to=private,
            origin="tomte",
            context=heard.sources,
        )
        yield Turn(conversation=heard.ref, speaker=person.id, time=now, text=heard.text, private_to=private)
    # A lesson quotes the message, and would outlive the forgetting of whatever that rested on.
    if (outcome := OUTCOMES.get(heard.answer)) and not heard.sources:
        text = say(person.language, f"lessons.{heard.answer}", name=person.name)
        yield Lesson(
            time=now, situation=heard.said, text=text, outcome=outcome, person=person.id, private_to=private
        )
