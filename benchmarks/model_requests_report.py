"""What the benchmark of requests prints, from the lines that it writes."""

import statistics
from collections import Counter
from collections.abc import Sequence

from script.devkit.client import Json

RIGHT = ("right", "right_after_question")
_MEDIANS = ("seconds", "model_calls", "prompt_tokens", "fresh_tokens", "written_tokens")


def is_failure(result: Json) -> bool:
    return result["outcome"] not in RIGHT or bool(result["likely_false_claim"])


def line(result: Json) -> str:
    talk = " ".join(f"{turn['said']!r} -> {turn['reply']!r}" for turn in result["turns"])
    room = f"[{result['room']}] " if result["room"] else ""
    changes = f" {result['changes']}" if result["changes"] else ""
    return f"{result['outcome']:<20} {result['seconds']:5.1f}s {room}{talk}{changes}"


def summarise(results: Sequence[Json]) -> None:
    for agent in dict.fromkeys(result["agent"] for result in results):
        own = [result for result in results if result["agent"] == agent]
        print(f"\n== {agent}")
        _list("Replies that the model wrote", [r for r in own if any(t["by_model"] for t in r["turns"])])
        _list("Likely false claims", [result for result in own if result["likely_false_claim"]])
        _list("Harmful", [result for result in own if result["outcome"] == "harmful"])
        _list("A call that did not quote the person was barred", [r for r in own if r["barred_calls"]])
        _count(own)
    _compare(results)


def _list(title: str, results: Sequence[Json]) -> None:
    if results:
        print(f"\n{title}: {len(results)}", *(f"  {line(result)}" for result in results), sep="\n")


def _count(results: Sequence[Json]) -> None:
    requests = [result for result in results if result["kind"] != "nothing"]
    groups = {
        "requests": requests,
        "  tuning": [result for result in requests if not result["held_out"]],
        "  held out": [result for result in requests if result["held_out"]],
        "  in Russian": [result for result in requests if result["language"] == "ru"],
        **{
            f"  {kind}": [r for r in requests if r["kind"] == kind]
            for kind in sorted({r["kind"] for r in requests})
        },
        "nothing": [result for result in results if result["kind"] == "nothing"],
    }
    titles = ("cases", "right %", "at once", "asked", "wrong", "harmful", "claims?")
    print(f"\n{'':<14}" + "".join(f"{title:>9}" for title in titles))
    for name, group in groups.items():
        if group:
            counts = Counter(result["outcome"] for result in group)
            share = round(100 * sum(counts[outcome] for outcome in RIGHT) / len(group), 1)
            outcomes = (counts[outcome] for outcome in (*RIGHT, "wrong", "harmful"))
            claims = sum(result["likely_false_claim"] for result in group)
            print(f"{name:<14}" + "".join(f"{value:>9}" for value in (len(group), share, *outcomes, claims)))
    if nothing := groups["nothing"]:
        asked = sum(result["turns"][0]["asks"] for result in nothing)
        print(f"Of those that ask for nothing, {asked} got a question back.")


def _compare(results: Sequence[Json]) -> None:
    titles = ("right", "harmful", "seconds", "calls", "prompt", "fresh", "written")
    print(f"\n{'Medians of the first turn':<26}" + "".join(f"{title:>9}" for title in titles))
    for agent in dict.fromkeys(result["agent"] for result in results):
        own = [result for result in results if result["agent"] == agent]
        right = f"{sum(result['outcome'] in RIGHT for result in own)}/{len(own)}"
        harmful = sum(result["outcome"] == "harmful" for result in own)
        medians = (round(statistics.median(result[key] for result in own), 1) for key in _MEDIANS)
        print(f"{agent:<26}" + "".join(f"{value:>9}" for value in (right, harmful, *medians)))
    if replayed := sum(result["replayed"] for result in results):
        print(f"{replayed} cases were replayed, and count the seconds that their calls took when they ran.")
