"""Questions about a washer, a dryer or a dishwasher: how long it has left, and whether it is done or full."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.reading import prepared
from tomte.home.appliance import Sort

Form = Literal["left", "done", "load", "emptied"]

MAX_WORDS = 20
_FORMS: tuple[Form, ...] = ("left", "done", "load", "emptied")
_SORTS: dict[str, set[Sort]] = {
    "washer": {"washer"},
    "dryer": {"dryer"},
    "dishwasher": {"dishwasher"},
    "laundry": {"washer", "dryer"},
    "any": {"washer", "dryer", "dishwasher"},
}


@dataclass(frozen=True)
class MachineQuestion:
    """`sorts` is empty for "it". `which` has the words that tell one machine from another of its sort."""

    form: Form
    sorts: frozenset[Sort]
    which: str = ""


def read_machine_question(text: str, context: Context) -> MachineQuestion | None:
    """Only a sentence that asks nothing else is one."""
    sentence = prepared(text, context).trimmed("machine.lead", "machine.closing")
    for form in _FORMS if len(sentence) <= MAX_WORDS else ():
        if match := sentence.whole(f"machine.{form}"):
            # "Washing in the machine" names it twice.
            named = [_SORTS[key] for key in (*match.values("machine"), *match.values("load"))]
            sorts = frozenset(set.intersection(*named) if named else ())
            return (
                MachineQuestion(form, sorts, match.words("which").spelled()) if sorts or not named else None
            )
    return None
