"""Measure the CPU time of reading a sentence, and a text of the greatest length that is read.

Usage: python -m benchmarks.understanding [LANGUAGE.jsonl ...]

A file has a "text" on each line. With none, sentences are put together from the parts below. Exits with 1
if a sentence takes 10 ms at p95, or a long text 100 ms.
"""

import argparse
import json
import sys
import time
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from tomte.conversation.grammar import Context, read
from tomte.conversation.grammar.reading import MAX_CHARACTERS, MAX_WORDS
from tomte.conversation.grammar.tokens import split

MAX_SENTENCE_MS, MAX_TEXT_MS = 10, 100
NOW = datetime(2027, 1, 11, 12, tzinfo=UTC)
NAMES = {f"person{number}": name for number, name in enumerate(["Anna", "Ben", "Leo", "Маша", "Иван"])}
# Frames, times and subjects.
PARTS = {
    "en": (
        [
            "remind me",
            "set an alarm",
            "move my reminder to",
            "cancel the alarm",
            "turn on the fan",
            "will it rain",
            "",
        ],
        [
            "at ten to five",
            "every other Tuesday at 7pm",
            "on the last Friday of the month",
            "in 1h30m",
            "1",
            "",
        ],
        ["to book the 7:30 train", "about the piano lesson", "please", ""],
    ),
    "ru": (
        [
            "напомни",
            "поставь будильник",
            "перенеси напоминание на",
            "отмени будильник",
            "включи свет",
            "погода",
            "",
        ],
        [
            "без десяти пять",
            "каждый второй вторник в 19:00",
            "в последнюю пятницу месяца",
            "через час",
            "1",
            "",
        ],
        ["купить билет на поезд", "про урок музыки", "пожалуйста", ""],
    ),
}


def milliseconds(text: str, context: Context) -> float:
    start = time.process_time()
    read(text, context)
    return (time.process_time() - start) * 1000


def long_texts(language: str) -> list[str]:
    """Each frame before one part said over and over, which is the most work that a text can be."""
    frames, times, subjects = PARTS[language]
    parts = filter(None, [*frames, *times, *subjects])
    texts = [
        f"{frame} {f'{part} ' * MAX_CHARACTERS}"[:MAX_CHARACTERS] for frame, part in product(frames, parts)
    ]
    # A text of too many words is refused at once, so each is also cut to the most that are read.
    return list(dict.fromkeys([*texts, *(text[: split(text)[:MAX_WORDS][-1].end] for text in texts)]))


def measure(language: str, sentences: list[str]) -> bool:
    context = Context(NOW, language, NAMES)
    first = milliseconds(sentences[0], context)
    for text in sentences:  # compiles the patterns
        read(text, context)
    times = [milliseconds(text, context) for text in sentences]
    p95, longest = (
        quantiles(times, n=20)[-1],
        max(milliseconds(text, context) for text in long_texts(language)),
    )
    print(
        f"{language}: first reading {first:.0f} ms; {len(times)} sentences, median {median(times):.2f} ms,"
        f" p95 {p95:.2f} ms; {MAX_CHARACTERS} characters, at worst {longest:.0f} ms"
    )
    return p95 < MAX_SENTENCE_MS and longest < MAX_TEXT_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    sets = {
        path.stem: [json.loads(line)["text"] for line in path.read_text("utf-8").splitlines()]
        for path in parser.parse_args().files
    } or {language: [" ".join(words) for words in product(*parts)] for language, parts in PARTS.items()}
    passed = [measure(language, sentences) for language, sentences in sets.items()]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
