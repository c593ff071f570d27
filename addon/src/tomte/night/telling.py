"""What Tomte learned, as it tells it in the journal: templates, filled in as Markdown."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tomte.language import count, say
from tomte.llm.budget import clipped
from tomte.memory import Node, Turn
from tomte.night.day import Day
from tomte.night.house.voice import Voice, escaped

CHORES = ("merged", "linked", "regrouped")


def gathered(day: Day) -> list[Node | Turn]:
    """The new facts, after any words that were saved on request and that no fact speaks for."""
    cited = {source for node in day.news.nodes for source in node.sources}
    saved = [turn for turn in day.told if turn.origin == "saved" and turn.id not in cited]
    return [*saved, *(node for node in day.news.nodes if node.kind != "scar" and not node.is_reason)]


def news(day: Day, listed: Sequence[Node | Turn], voice: Voice) -> list[str]:
    """For each source, a line that names it and then a list."""
    lists = defaultdict(list)
    for item in listed:
        text = escaped(clipped(item.summary if isinstance(item, Node) else item.text))
        if isinstance(item, Node) and item.label == "hypothesis":
            text = say(day.language, "journal.guess", text=text)
        lists[_source(day, item)].append(f"- {text}")
    blocks = []
    for (how, name), lines in lists.items():
        blocks += [voice.say(f"journal.{how}", name=name), "\n".join(lines)]
    left_out = len(gathered(day)) - len(listed) + day.news.facts - len(day.news.nodes)
    return [*blocks, count(day.language, "journal.more", left_out)] if left_out > 0 else blocks


def chores(day: Day, tally: Mapping[str, int]) -> str:
    """`tally` counts the edits of this pass, by action."""
    done = {chore: tally.get(chore, 0) for chore in CHORES}
    done["merged"] //= 2  # both nodes of a pair change
    told = [count(day.language, f"journal.tidied_{chore}", times) for chore, times in done.items() if times]
    return " ".join([say(day.language, "journal.tidied"), *told]) if told else ""


def _source(day: Day, item: Node | Turn) -> tuple[str, str]:
    """How it came to Tomte, and from whom."""
    if item.origin == "outside":
        return "read", ""
    how, name = "saved" if item.origin == "saved" else "said", _name(day, item)
    return how if name else f"{how}_unnamed", name


def _name(day: Day, item: Node | Turn) -> str:
    return escaped(clipped(day.names.get(item.speaker, item.speaker)))
