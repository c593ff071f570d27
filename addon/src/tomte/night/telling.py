"""What happened, as Tomte tells it in the journal: templates, filled in as Markdown."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from tomte.language import count, say
from tomte.llm.budget import clipped
from tomte.memory import Node, Turn
from tomte.night.day import Day

CHORES = ("merged", "linked", "regrouped")


def gathered(day: Day) -> list[Node | Turn]:
    """The new facts, after any words that were saved on request and that no fact speaks for."""
    cited = {source for node in day.news.nodes for source in node.sources}
    saved = [turn for turn in day.told if turn.origin == "saved" and turn.id not in cited]
    return [*saved, *(node for node in day.news.nodes if node.kind != "scar")]


def company(day: Day) -> str:
    someone = say(day.language, "journal.someone")
    names = [*dict.fromkeys(_name(day, turn) or someone for turn in day.told if turn.origin == "said")]
    if not names:
        return ""
    *others, last = names
    listed = say(day.language, "journal.pair", others=", ".join(others), last=last) if others else last
    return say(day.language, "journal.company", names=listed)


def news(day: Day, listed: Sequence[Node | Turn]) -> list[str]:
    """For each source, a line that names it and then a list."""
    lists = defaultdict(list)
    for item in listed:
        text = escaped(clipped(item.summary if isinstance(item, Node) else item.text))
        if isinstance(item, Node) and item.label == "hypothesis":
            text = say(day.language, "journal.guess", text=text)
        lists[_lead(day, item)].append(f"- {text}")
    blocks = [block for lead, lines in lists.items() for block in (lead, "\n".join(lines))]
    left_out = len(gathered(day)) - len(listed) + day.news.facts - len(day.news.nodes)
    return [*blocks, count(day.language, "journal.more", left_out)] if left_out > 0 else blocks


def chores(day: Day, tally: Mapping[str, int]) -> str:
    """`tally` counts the edits of this pass, by action."""
    done = {chore: tally.get(chore, 0) for chore in CHORES}
    done["merged"] //= 2  # both nodes of a pair change
    told = [count(day.language, f"journal.tidied_{chore}", times) for chore, times in done.items() if times]
    return " ".join([say(day.language, "journal.tidied"), *told]) if told else ""


def escaped(text: str) -> str:
    """People's words stay text in Markdown."""
    return re.sub(r"([\\`*_\[\]<>#|~])", r"\\\1", text)


def _lead(day: Day, item: Node | Turn) -> str:
    if item.origin == "outside":
        return say(day.language, "journal.read")
    how, name = "saved" if item.origin == "saved" else "said", _name(day, item)
    return say(day.language, f"journal.{how}" if name else f"journal.{how}_unnamed", name=name)


def _name(day: Day, item: Node | Turn) -> str:
    return escaped(clipped(day.names.get(item.speaker, item.speaker)))
