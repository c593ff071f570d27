"""A message as the one who gets it should read it: "if he wants pizza" is "do you want pizza?"."""

import re

from tomte.conversation.grammar.sentence import Match, Sentence

_SLOT = re.compile(r"[A-Z]{2,}")  # in a pattern's `means`, it stands for the slot of that name
_GAP_BEFORE_A_MARK = re.compile(r" (?=[,?](?: |$))")


def as_a_question(words: Sentence) -> str:
    if frame := words.match("message.indirect"):
        opening = " ".join(filter(None, (frame.words("word").spelled(), *frame.values("says"))))
        return f"{opening}{_addressed(frame.after, frame, words.tokens[frame.end - 1].end, None)}?"
    return _reworded(words) or _introduced(words, "message.wondering") or f"{words.text}?"


def as_a_statement(words: Sentence) -> str | None:
    """None if the words stand by themselves, as they do in a language that keeps their order after "that"."""
    # A question mark is that of "can you tell him?".
    if reworded := _reworded(words):
        ending = words.text[words.tokens[-1].end :].rstrip("?")
        return reworded if reworded.endswith("?") else reworded + ending
    introduced = _introduced(words, "message.telling")
    return introduced and introduced.rstrip("?")


def _reworded(words: Sentence) -> str | None:
    """Only one plain clause, and a `tail` after it, can be put in another order."""
    if (frame := words.whole("message.reworded")) is None:
        return None
    if any(token.pause for token in words.tokens[1 : len(words) - len(frame.words("tail"))]):
        return None

    def filling(slot: re.Match[str]) -> str:
        name = slot[0].lower()
        if kept := frame.words(name):
            return _addressed(kept, frame, kept.tokens[0].start, kept.tokens[-1].end)
        return frame.get(name) or ""

    return _GAP_BEFORE_A_MARK.sub("", " ".join(_SLOT.sub(filling, frame.get("means") or "").split()))


def _introduced(words: Sentence, name: str) -> str | None:
    """What cannot be put directly gets a clause to hang on."""
    opening = words.match(name)
    return f"{opening.get('says')} {words.text}" if opening else None


def _addressed(words: Sentence, frame: Match, start: int, end: int | None) -> str:
    """This stretch of the text, with "your" for "his" where the frame is `of` him."""
    parts = []
    for own in words.find_all("message.own"):
        if addressing := own.get(frame.get("of") or ""):
            token = words.tokens[own.start]
            parts.append(f"{words.text[start : token.start]}{addressing}")
            start = token.end
    return "".join(parts) + words.text[start:end]
