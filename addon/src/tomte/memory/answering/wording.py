"""An answer in words: "your" for the asker's "my", and who said it and when where that matters."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import cache

from tomte.audience import Viewer
from tomte.language import capitalised, count, say
from tomte.llm.budget import clipped
from tomte.memory.answering.answers import Answer, Told
from tomte.memory.facts.terms import folded, says, tags_of
from tomte.memory.schema import SEEN
from tomte.words import Tags, languages

YEAR_SAID_FROM_DAYS = 300


def spoken(answer: Answer, viewer: Viewer, names: Mapping[str, str], now: datetime, language: str) -> str:
    """Empty if there is nothing to tell."""
    plain, sentences = [], [say(language, "recall.unsure")] if answer.is_unsure else []
    for told in answer.told:
        turn, text = told.turn, clipped(told.text).rstrip(".")
        said = datetime.fromtimestamp(turn.time, now.tzinfo)
        is_own = bool(viewer) and turn.speaker == viewer
        is_personal = turn.origin != "outside" and (
            bool(_turnable(tags_of(text)).search(text)) or says(text, "unturnable")
        )
        name = names.get(turn.speaker, turn.speaker) or say(language, "recall.someone")
        if turn.origin == "tomte":
            sentences.append(say(language, "talk.my_opinion", text=text))
        elif turn.origin == "outside" and (answer.is_unsure or turn.conversation.startswith(SEEN)):
            sentences.append(f"{capitalised(_when(said, now, language))}: {text}.")
        elif answer.is_unsure or says(text, "just_now") or (said.date() != now.date() and _has_aged(told)):
            key = "recall.you_said_then" if is_own else "recall.they_said_then"
            sentences.append(
                capitalised(say(language, key, when=_when(said, now, language), name=name, text=text))
            )
        elif is_personal and (not is_own or says(text, "unturnable")):
            key = "recall.you_said" if is_own else "recall.they_said"
            sentences.append(capitalised(say(language, key, name=name, text=text)))
        else:
            plain.append(_turned(text) if is_personal else text)
    remembered = [say(language, "talk.i_remember", text="; ".join(plain))] if plain else []
    more = [count(language, "recall.more", answer.left_out)] if answer.left_out else []
    return " ".join([*remembered, *sentences, *more])


def _has_aged(told: Told) -> bool:
    """A passing remark was true of its day, and "tomorrow" means nothing without one."""
    return told.turn.origin == "said" or (told.turn.origin == "saved" and says(told.text, "passing_time"))


def _when(said: datetime, now: datetime, language: str) -> str:
    ago = (now.date() - said.date()).days
    if ago in (0, 1):
        day = say(language, "days.yesterday" if ago else "days.today")
        return say(language, "talk.day_at", day=day, time=f"{said:%H:%M}")
    year = f" {said.year}" if abs(ago) >= YEAR_SAID_FROM_DAYS else ""
    return say(language, "recall.on_date", date=say(language, f"dates.{said.month}", day=said.day) + year)


def _turned(text: str) -> str:
    def turn(match: re.Match[str]) -> str:
        word = _turnings()[folded(match[0])]
        return capitalised(word) if text[: match.start()].rstrip().endswith((".", "!")) else word

    return _turnable(tags_of(text)).sub(turn, text)


@cache
def _turnings() -> dict[str, str]:
    pairs = (pair.split("=") for language in languages() for pair in language["turned"])
    return {folded(own): yours for own, yours in pairs}


@cache
def _turnable(tags: Tags) -> re.Pattern[str]:
    """Whole words only, and none in capitals: a password or "the US" must be read back as it is."""
    forms = {own.partition("=")[0] for language in languages(tags) for own in language["turned"]}
    spelled = sorted({*forms, *map(capitalised, forms)}, key=len, reverse=True)
    options = "|".join(re.escape(form).replace("'", "['’]") for form in spelled)
    return re.compile(rf"(?<!\S)(?:{options})(?=[,.!;:]?(?:\s|$))")
