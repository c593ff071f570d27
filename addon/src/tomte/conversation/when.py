"""Times as people say them: "tomorrow at ten", "in half an hour", "the last 20 minutes".

Each word becomes one letter for its part of speech, and patterns of those letters find the phrase. So a
language only has to list its words. A date library would also take "ten" for October and "may" for May.

A time is understood whole or not at all: half of "on Monday and Thursday" would be worse than none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Literal, cast

from tomte.conversation.lexicons import lexicon, plain_word
from tomte.home.times import DAY, HOUR
from tomte.language import mentions

PART_HOURS = {"morning": 8, "noon": 12, "afternoon": 15, "evening": 19, "night": 22, "midnight": 24}
DAY_HOUR = 9  # of a day with no time
LATER_HOURS = (19, 23)  # of "today", once that has passed
LATE_EVENING_HOUR = 22  # of "the evening", once that has begun
SMALL_HOURS = 4  # "tonight at one" is 01:00
LAST_AFTERNOON_HOUR = 6  # "at five" is 17:00, and "at seven" 07:00
FARTHEST = timedelta(days=400)

# n number, q decimal, c clock, u unit, d day, w weekday, p part of the day, h half, a at, i in, o for,
# l last, x next, b bound (before, after, or), f filler
_LENGTH = r"f*(?:n+(?:f+h)?|q|hf*)?u(?:f*n+u|f+h)?"
_DAY, _CLOCK, _PART = r"[aif]*x?[dw]", r"(?:(?:[ai]?c|an{1,3}|n{1,3}(?=u?p))u?f?)", r"[aif]*p"
_PHRASE = re.compile(
    rf"(?P<length>i{_LENGTH}|[aiof]*xu)|(?P<lasting>o{_LENGTH})"
    rf"|(?P<absolute>o?(?:{_DAY}|{_CLOCK}|{_PART})+)|(?P<bare>{_LENGTH})"
)
_PAST = re.compile(rf"[iof]*l{_LENGTH}")
# What alters a phrase from beside it: "an hour before five", "at three or four", "the Friday after next".
_ALTERS_NEXT, _ALTERS_LAST = re.compile(r"[qub]f*$"), re.compile(r"f*[nqch]|b[aif]*[ncdwx]")
_TOKEN = re.compile(r"\d{1,2}[:.]\d\d(?!\d)|\d{1,4}(?:[.,]\d\d?(?!\d))?|[^\W\d_]+(?:['’-][^\W\d_]+)*|\S")

Grain = Literal["exact", "morning", "part", "day"]
Token = tuple[str, object]
Clock = tuple[str, int]  # the hour as it was written, and the minute


@dataclass(frozen=True)
class When:
    """A time, how precisely it was named, and what else was said."""

    time: datetime
    grain: Grain
    rest: str


def future(text: str, language: str, now: datetime, *, bare_length: bool = False) -> When | None:
    """The coming time that the text names. With `bare_length`, so do "two hours" and "for two hours"."""
    text, tokens, spans = _read(text, language)
    if _says(text, language, "beyond") or repeats(text, language):
        return None
    letters = "".join(letter for letter, _ in tokens)
    found = list(_PHRASE.finditer(letters))
    # "At five to book the hotel for three days": what follows "for" is the time only if nothing else is.
    phrases = [
        m for m in found if m.lastgroup in ("length", "absolute") and (m[0][0] != "o" or not m.start())
    ]
    phrases = phrases or (found[:1] if bare_length else [])
    if any(set(m[0]) & set("nc") for m in phrases):  # "at six to buy the morning paper"
        phrases = [m for m in phrases if not re.fullmatch("f*p", m[0])]
    if any(
        _ALTERS_NEXT.search(letters, 0, m.start()) or _ALTERS_LAST.match(letters, m.end()) for m in phrases
    ):
        return None
    places = [slice(spans[match.start()][0], spans[match.end() - 1][1]) for match in phrases]
    phrase = [token for match in phrases for token in tokens[slice(*match.span())]]
    at: tuple[datetime, Grain] | None = None
    if [match.lastgroup for match in phrases] in (["length"], ["lasting"], ["bare"]):
        at = _after(now, seconds := _seconds(phrase)), "exact" if seconds < DAY else "part"
    elif phrases and all(match.lastgroup == "absolute" for match in phrases) and _agree(phrases):
        if any(_says(text[place], language, "today") for place in places):
            phrase.append(("d", 0))
        at = _absolute(phrase, now, waking=mentions(text, "waking"))
    if at is None or not now < at[0] < now + FARTHEST:
        return None
    for place in reversed(places):
        text = f"{text[: place.start]} {text[place.stop :]}"
    return When(*at, " ".join(text.split()).strip(" ,.!?"))


def until(text: str, language: str, now: datetime) -> datetime | None:
    """The end of something that begins now. "Tomorrow" and "after nine" name a beginning, so they give none.

    Until Friday takes in Friday, and until tomorrow means the morning.
    """
    words, text = lexicon(language)["when"], text.strip(" ,.!?")
    for pattern, spelling in words["ends"].items():
        text = re.sub(pattern, spelling, text, flags=re.IGNORECASE)
    letters = "".join(letter for letter, _ in _read(text, language)[1])
    is_an_end = re.match(words["until"], text, re.IGNORECASE) or re.fullmatch(f"o?{_LENGTH}", letters)
    at = future(text, language, now, bare_length=True) if is_an_end else None
    if at is None or at.rest:
        return None
    whole_day = at.grain == "day" and (at.time.date() - now.date()).days != 1
    return at.time.replace(hour=23, minute=59) if whole_day else at.time


def repeats(text: str, language: str) -> bool:
    return _says(text, language, "repeats")


def _says(text: str, language: str, pattern: str) -> bool:
    return re.search(lexicon(language)["when"][pattern], text, re.IGNORECASE) is not None


def _agree(phrases: list[re.Match[str]]) -> bool:
    """Two times of day leave it open which was meant."""
    letters = " ".join(match[0] for match in phrases)
    return len(re.findall("n+|c", letters)) <= 1 and sum("p" in match[0] for match in phrases) <= 1


def past_seconds(text: str, language: str) -> float | None:
    """How far "the last 20 minutes" reaches back."""
    tokens = _read(text, language)[1]
    match = _PAST.search("".join(letter for letter, _ in tokens))
    return _seconds(tokens[slice(*match.span())]) if match else None


def _read(text: str, language: str) -> tuple[str, list[Token], list[tuple[int, int]]]:
    for pattern, spelling in lexicon(language)["when"]["respellings"].items():
        text = re.sub(pattern, spelling, text, flags=re.IGNORECASE)
    matches = list(_TOKEN.finditer(text))
    tokens = [_token(plain_word(match[0]), language) for match in matches]
    for index, (match, token) in enumerate(zip(matches, tokens, strict=True)):
        if match[0].lower() == "am" and (not index or tokens[index - 1][0] not in "nc") and token[0] == "p":
            tokens[index] = (".", None)  # "I am"
        if token[0] == "c" and "." in match[0] and not _is_a_clock(tokens, index):
            tokens[index] = ("q", float(match[0]))
    return text, tokens, [match.span() for match in matches]


def _is_a_clock(tokens: list[Token], index: int) -> bool:
    """Written with a dot, it may also be a date, a price or a length of time."""
    before = tokens[index - 1][0] if index else "o"
    after, (_, minute) = tokens[index + 1][0] if tokens[index + 1 :] else "", cast("Clock", tokens[index][1])
    return before == "a" or after == "p" or (before in "odw" and after != "u" and not 1 <= minute <= 12)


def _token(word: str, language: str) -> Token:
    if clock := re.fullmatch(r"(\d+)[:.](\d\d)", word):
        return "c", (clock[1], int(clock[2]))
    if re.fullmatch(r"\d+[.,]\d+", word):
        return "q", float(word.replace(",", "."))
    return ("n", int(word)) if word.isdecimal() else _meanings(language).get(word, (".", None))


@cache
def _meanings(language: str) -> dict[str, Token]:
    words = lexicon(language)["when"]
    groups: list[tuple[str, Token]] = [
        *((said, ("n", value)) for said, value in words["numbers"].items()),
        *((said, ("u", value)) for said, value in words["units"].items()),
        *((said, ("d", value)) for said, value in words["days"].items()),
        *((said, ("w", value)) for value, said in enumerate(words["weekdays"])),
        *((said, ("p", value)) for value, said in words["parts"].items()),
        *((words[name], (name[0], None)) for name in ("half", "at", "in", "last", "bounds", "fillers")),
        (words["next"], ("x", None)),
        (words["for"], ("o", None)),
    ]
    return {word: token for said, token in groups for word in said.split()}


def _values(phrase: list[Token], letter: str) -> Iterator[int]:
    return (value for own, value in phrase if own == letter and isinstance(value, int))


def _seconds(phrase: list[Token]) -> float:
    total, count, unit = 0.0, 0.0, 0
    for letter, value in phrase:
        count += value if letter in "nq" and isinstance(value, int | float) else 0.5 if letter == "h" else 0
        if letter == "u" and isinstance(value, int):
            total, count, unit = total + (count or 1) * value, 0, value
    return total + count * unit  # "…and a half"


def _after(now: datetime, seconds: float) -> datetime:
    """Real time, which across a clock change is not what the wall clock adds."""
    return datetime.fromtimestamp(now.timestamp() + min(seconds, FARTHEST.total_seconds()), now.tzinfo)


def _absolute(phrase: list[Token], now: datetime, *, waking: bool) -> tuple[datetime, Grain] | None:
    part = next((str(value) for letter, value in phrase if letter == "p"), None)
    today = now.date()
    days = _days(phrase, today)
    hours, minute = _clock(phrase, part or ("morning" if waking else None))
    grain: Grain = "exact" if hours else "day" if part is None else "morning" if part == "morning" else "part"
    if (
        len(days) > 1
        or minute >= 60
        or any(hour > 29 for hour in hours)
        or set(_values(phrase, "u")) - {HOUR}
    ):
        return None
    if part and not hours:
        hours = [PART_HOURS[part], *([LATE_EVENING_HOUR] if part == "evening" else [])]
    if days <= {today}:  # just after midnight, "tonight at two" belongs to yesterday's night
        days = {today + timedelta(days=ahead) for ahead in ((-1, 0) if days else (-1, 0, 1))}
    options = (
        datetime.combine(on, time(), now.tzinfo) + timedelta(hours=hour, minutes=minute)
        for on in days
        for hour in hours or [DAY_HOUR, *LATER_HOURS]
    )
    at = min((option for option in options if option > now), default=None)
    return (at, grain) if at else None


def _days(phrase: list[Token], today: date) -> set[date]:
    to_weekdays = ((weekday - today.weekday() - 1) % 7 + 1 for weekday in _values(phrase, "w"))
    return {today + timedelta(days=ahead) for ahead in (*_values(phrase, "d"), *to_weekdays)}


def _clock(phrase: list[Token], part: str | None) -> tuple[list[int], int]:
    """The hours that may be meant, and the minute."""
    written = next((value for letter, value in phrase if letter == "c" and isinstance(value, tuple)), None)
    numbers = [int(written[0]), written[1]] if written else list(_values(phrase, "n"))
    if not numbers:
        return [], 0
    if not written and numbers[0] == 20 and numbers[1:] and numbers[1] < 5:  # "twenty one"
        numbers[:2] = [sum(numbers[:2])]
    hour, minute = numbers[0], sum(numbers[1:])
    if not written and 0 < minute < 10:  # "at seven 2 pills"
        return [99], minute
    if hour > 12 or hour == 0 or (written and written[0].startswith("0")):
        return [hour if hour <= 24 else 99], minute
    if part == "morning":
        return [hour % 12], minute
    late = {"night": LAST_AFTERNOON_HOUR, "midnight": LAST_AFTERNOON_HOUR, "evening": SMALL_HOURS}
    if hour % 12 < late.get(part or "", 0):
        return [24 + hour % 12], minute
    if part or hour <= LAST_AFTERNOON_HOUR or hour == 12:
        return [12 + hour % 12], minute
    return [hour, hour + 12], minute
