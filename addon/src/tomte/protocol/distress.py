"""Calls for help, read from a person's words by the same code in both programs.

A language's words are the `distress` section of its reading file. Each is a list of regular expressions over
lower-case words without punctuation, in which `<name>` stands for an entry of its `terms`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from .languages import respelled

MAX_DISTRESS_CHARS = 500  # whoever needs help says so early; the rest of a long text is something pasted
_PERSON = "_person_"  # stands in for the name of anyone in the household


@dataclass(frozen=True)
class DistressWords:
    """One language's patterns."""

    fillers: re.Pattern[str]  # left out before anything is read: "please", "oh no"
    cries: re.Pattern[str]  # count where a sentence has nothing else: "help", "fire"
    pleas: re.Pattern[str]  # count even as a question: "can someone call an ambulance?"
    dangers: re.Pattern[str]  # hold now, whenever they began: "can't get up"
    accidents: re.Pattern[str]  # count unless they are `over`: "fell"
    despair: re.Pattern[str]  # thoughts of self-harm, which count even as a question: "I want to die"
    over: re.Pattern[str]  # anywhere after an accident, or before it in its sentence: "yesterday", "is fine"
    frames: re.Pattern[str]  # earlier in the sentence, they make it a topic: "remind me", "if"
    resumptions: re.Pattern[str]  # end what a frame or a question reaches over: "but", "now"
    questions: re.Pattern[str]  # open a clause that asks
    negations: re.Pattern[str]  # right before: "don't think"
    figures: re.Pattern[str]  # right after, they change the meaning: a fire "drill", fallen "asleep"
    fiction: re.Pattern[str]  # anywhere: "in the film", "only joking"
    withdrawals: re.Pattern[str]  # count where a clause has nothing else: "false alarm"

    @classmethod
    def compile(cls, words: Mapping[str, Any]) -> "DistressWords":
        def expand(pattern: str) -> str:
            return re.sub(r"<(\w+)>", lambda term: f"(?:{expand(words['terms'][term[1]])})", pattern)

        return cls(
            *(
                re.compile(rf"\b(?:{respelled(expand('|'.join(words[kind.name])))})(?!\w)")
                for kind in fields(cls)
            )
        )


def read_distress(
    text: str, words: DistressWords, names: Iterable[str] = ()
) -> Literal["help", "despair", "false_alarm"] | None:
    """Whether a text calls for help, tells of despair, or withdraws a call. `names` are the household's."""
    own = {word for name in names for word in _plain(name).split()[:1]}
    sentences = []
    for sentence, end in re.findall(r"([^.!?\n]+)([.!?\n]*)", text[:MAX_DISTRESS_CHARS]):
        clauses = [_tidy(clause, words, own) for clause in re.split(r"[,;:–—]|\s-\s", sentence)]
        # In "she fell, what do I do?" the question mark is the filler's.
        sentences.append((clauses, "?" in end and not _ends_with(_plain(sentence), words.fillers)))
    wholes = [" ".join(filter(None, clauses)) for clauses, _ in sentences]
    everything = " ".join(filter(None, wholes))
    if not words.fiction.search(everything):
        for number, (clauses, asked) in enumerate(sentences):
            later = " ".join(wholes[number:])
            if any(_signs([*filter(None, clauses)], later, words, asked=asked)):
                return "help"
        # "Help! Where are my keys?" goes on to say what kind of help.
        if _consists_of(everything, words.cries) and not any(asked for _, asked in sentences):
            return "help"
        if any(_despairs(clauses, words) for clauses, _ in sentences):
            return "despair"
    stated = (clause for clauses, asked in sentences if not asked for clause in clauses)
    return "false_alarm" if any(_consists_of(clause, words.withdrawals) for clause in stated) else None


def _signs(clauses: list[str], later: str, words: DistressWords, *, asked: bool) -> Iterator[str]:
    """The signs of trouble that a sentence means. `later` is the text from its start to the very end."""
    sentence = " ".join(clauses)
    starts = [sum(len(clause) + 1 for clause in clauses[:number]) for number in range(len(clauses))]
    for kind in (words.pleas, words.dangers, words.accidents):
        for sign in kind.finditer(sentence):
            start = max(start for start in starts if start <= sign.start())
            lead = sentence[start : sign.start()].rstrip()
            rest = sentence[sign.end() :].lstrip()
            # A comma ends an idiom: "he fell, in the hall" is not "he fell in love".
            figure = sign.end() + 1 not in starts and words.figures.match(rest)
            resumed = max(
                (word.end() for word in words.resumptions.finditer(sentence, 0, sign.start())), default=0
            )
            question = words.questions.match(sentence[max(start, resumed) :].lstrip()) or (
                asked and start == starts[-1] and not words.questions.search(rest)
            )
            if not (
                figure
                or _ends_with(lead, words.negations)
                or words.frames.search(sentence[: sign.start()], resumed)
                or (question and kind is not words.pleas)
                or (kind is words.accidents and words.over.search(later))
            ):
                yield sign[0]


def _despairs(clauses: list[str], words: DistressWords) -> bool:
    """No frame makes it a mere topic: it alarms nobody, and "what if I killed myself" needs care too."""
    return any(
        not words.figures.match(clause[sign.end() :].lstrip())
        and not _ends_with(clause[: sign.start()].rstrip(), words.negations)
        for clause in clauses
        for sign in words.despair.finditer(clause)
    )


def _ends_with(text: str, pattern: re.Pattern[str]) -> bool:
    return any(found.end() == len(text) for found in pattern.finditer(text))


def _consists_of(text: str, pattern: re.Pattern[str]) -> bool:
    return bool(text) and not pattern.sub("", text).strip()


def _tidy(clause: str, words: DistressWords, names: set[str]) -> str:
    """Speech has no apostrophes to rely on, so "Ben's" is "bens"."""
    said = words.fillers.sub("", _plain(clause)).split()
    marks = {f"{name}s": f"{_PERSON}s" for name in names} | dict.fromkeys(names, _PERSON)
    return " ".join(marks.get(word, word) for word in said)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", respelled(text.lower()).replace("ё", "е"))))
