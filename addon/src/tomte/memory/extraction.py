"""What a model is asked about a conversation: each statement's kind, and whether it ends an earlier one.

Code cuts the turns into statements, and a fact keeps its speaker's own words. So a model may keep a
trifle or miss a fact, but it cannot make one up.
"""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import Annotated, Literal

from tomte.llm.ask import Clipped, Shape
from tomte.llm.background import Task
from tomte.llm.models import Models
from tomte.memory.excerpt import Excerpt, FactKind, Told
from tomte.memory.plans import ChangePlan
from tomte.memory.schema import Node
from tomte.words import stems, words

MAX_NAME_CHARS = 40
MAX_NAME_WORDS = 5
MAX_RIVALS = 2  # earlier facts that the model is asked about, for one statement


class Sorting(Shape):
    """The kind of a statement, and a name for it."""

    kind: Literal[FactKind, "chatter"]
    name: Annotated[str, Clipped(MAX_NAME_CHARS)] = ""

    def is_named_from(self, text: str) -> bool:
        """Whether the name is a few of this text's own words."""
        is_plain = self.name.isprintable() and len(words(self.name)) <= MAX_NAME_WORDS
        return is_plain and set() < set(stems(self.name)) <= set(stems(text))


class Standing(Shape):
    """Whether an earlier fact holds after a later one."""

    earlier: Literal["still true", "outdated"]


SORT = Task(
    """You file what a family says at home, to know them better. Give the sentence's "kind", and a "name" of \
one to three words copied from it.
person: who someone is. trait: someone's health, work, habit or skill. preference: a like or dislike.
goal: a wish or a plan. belief: a view on life. thing: a belonging, a code, a routine of the house.
place: where someone lives. event: important news, past or coming.
chatter: small talk, a passing feeling or a remark on the moment, of no use next week.
Examples:
I'm so sleepy. {"kind": "chatter", "name": "sleepy"}
Ivy is allergic to pollen. {"kind": "trait", "name": "allergic to pollen"}
Dad can't stand olives. {"kind": "preference", "name": "olives"}
The ladder is in the garage. {"kind": "thing", "name": "ladder"}
The soup smells nice. {"kind": "chatter", "name": "soup"}
Omar has an operation in May. {"kind": "event", "name": "operation"}""",
    Sorting,
    max_tokens=60,
)
COMPARE = Task(
    """A family told you one thing "earlier", and another "later". Is the earlier one "still true", or does \
the later one make it "outdated"? It is outdated only if both are about the very same matter.
Examples:
I play the flute. Later: I've given up the flute. {"earlier": "outdated"}
I play the flute. Later: I've given up sugar. {"earlier": "still true"}
Ivy rides the bus to school. Later: Ivy walks to school now. {"earlier": "outdated"}
Ivy rides the bus to school. Later: Ivy has a new school bag. {"earlier": "still true"}""",
    Standing,
    max_tokens=30,
)


async def extract(
    excerpt: Excerpt, statements: Sequence[Told], models: Models, names: Mapping[str, str], zone: tzinfo
) -> ChangePlan | None:
    """None if the model gave no usable answer. Like questions go together, for the server's cache."""
    plan, kept, answers = ChangePlan(excerpt, names, zone), list[tuple[Told, Node]](), list[Sorting | None]()
    for told in statements:
        if plan.repeats(told):
            continue
        answers.append(sorting := await SORT.ask(models, {"sentence": told.summary}))
        if sorting and sorting.kind != "chatter":
            name = sorting.name if sorting.is_named_from(told.summary) else ""
            kept.append((told, plan.add(told, sorting.kind, name)))
        elif told.fact.statement.is_turning:  # "I don't any more" is no small talk, if it ends a fact
            kept.append((told, plan.draft(told)))
    if answers and not any(answers):
        return None
    for told, node in kept:
        certain, doubtful = plan.rivals(told, node)
        for old in [*certain, *await _outdated(doubtful[:MAX_RIVALS], told, models)]:
            plan.supersede(old, node)
    return plan


async def _outdated(rivals: Sequence[Node], told: Told, models: Models) -> list[Node]:
    outdated = []
    for old in rivals:
        answer = await COMPARE.ask(models, {"earlier": old.summary, "later": told.summary})
        if answer and answer.earlier == "outdated":
            outdated.append(old)
    return outdated
