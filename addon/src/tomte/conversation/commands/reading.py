"""Reading commands. Every word must be accounted for, so a question, a denial or a report is no command."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tomte.conversation.commands.clauses import Asking, asking_in
from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.names import ROBOTS, Names, content_words, generic_words
from tomte.conversation.commands.terms import Term, known_words, terms_of
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.lexicons import lexicon
from tomte.words import stem

MAX_CHARACTERS = 300
_WAYS = {"up": 1, "down": -1}
_SETTINGS = ("number", "level", "colour", "kelvin", "mode")
_DOING = (*_SETTINGS, "act", "usual", "on", "way", "utmost")
_OF_THE_TARGET = ("every", "whole", "house", "here", "it", "article", "preposition", "noise", "but", "says")


@dataclass
class _Part:
    """What stands between two "and"s."""

    marks: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    excepted: list[list[str]] = field(default_factory=list)
    plural: bool = False
    told: str | None = None  # the first word after "tell" or "have"

    @property
    def does_something(self) -> bool:
        return any(mark in self.marks for mark in _DOING)


def read_commands(text: str, language: str, names: Names, *, timed: bool = False) -> Iterator[list[Command]]:
    """The ways to read a text, the likeliest first. With `timed`, "leave the fan on" is a command."""
    if len(text) > MAX_CHARACTERS or not (asking := asking_in(Sentence.of(text, language))):
        return
    complaints = [reason for reason in asking.reasons if reason.find("device.complaint")]
    hints = tuple(key for reason in complaints for key in known_words(reason, names))
    for terms in terms_of(asking.words, names, language):
        if not _is_asked(terms, asking, timed=timed):
            continue
        for at_pauses in dict.fromkeys((False, any(term.pause for term in terms[1:]))):
            parts = [_part(run, language) for run in _runs(terms, at_pauses=at_pauses)]
            whole = [part for part in parts if part]
            commands = _commands(whole, names, language, hints) if len(whole) == len(parts) else []
            # "The oven is on, turn it off" is not about what was spoken of before.
            if commands and not (commands[0].target.it and not hints and _names_something_else(asking)):
                yield commands


def denied_in(text: str, language: str) -> str | None:
    """The words after "don't", with any that `lead` to it: a language may deny at the end."""
    words = Sentence.of(text[:MAX_CHARACTERS], language).dropping("filler").trimmed("device.opening")
    denial = words.match("device.denial")
    return (denial.words("lead") + denial.after).spelled() if denial else None


def also_in(text: str, language: str) -> str | None:
    """The device's words in "and the hall too"."""
    words = Sentence.of(text[:MAX_CHARACTERS], language).dropping("filler")
    also = words.whole("device.also") if "?" not in text else None
    return also.words("thing").spelled() if also else None


def asks_for_more(text: str, language: str) -> bool:
    """Whether it is no more than "a bit more"."""
    return bool(Sentence.of(text[:MAX_CHARACTERS], language).dropping("filler").whole("device.further"))


def read_target(text: str, language: str, names: Names) -> Iterator[Target]:
    """The ways to read words that only say which device, as an answer does."""
    if len(text) > MAX_CHARACTERS or not (asking := asking_in(Sentence.of(text, language))):
        return
    for terms in terms_of(asking.words, names, language):
        marks = {mark for term in terms for mark in term.marks}
        if marks <= {*_OF_THE_TARGET, "on"} - {"says", "but"} and not (terms and "on" in terms[-1].marks):
            words = names.regular([term.key for term in terms if term.key])
            yield Target(words, any(term.plural for term in terms), "every" in marks, "here" in marks)


def _names_something_else(asking: Asking) -> bool:
    """A remark that names a thing, unless it only says why there should be quiet: "the baby is asleep"."""
    telling = (
        reason
        for reason in asking.reasons
        if reason.find("device.complaint") or not reason.find("device.hush")
    )
    return any(reason.find("determiner") for reason in telling)


def _is_asked(terms: Sequence[Term], asking: Asking, *, timed: bool) -> bool:
    marks = {mark for term in terms for mark in term.marks}
    if not terms or "veto" in marks or ("timed" in marks and not timed):
        return False
    if asking.wished:
        return True
    if "wished" in marks or ("loose" in marks and not marks & {"verb", "act"}):
        return False
    # "Lights on?" asks, and "turn the lights on?" does not.
    is_question = "?" in asking.words.text[asking.words.tokens[0].start :]
    is_order = any("verb" in term.marks and "unsure" not in term.marks for term in terms[:1])
    return is_order or not is_question


def _runs(terms: Sequence[Term], *, at_pauses: bool) -> list[list[Term]]:
    runs: list[list[Term]] = [[]]
    for place, term in enumerate(terms):
        in_exception = any("but" in each.marks for each in runs[-1])
        goes_on = in_exception and not any("verb" in later.marks for later in terms[place + 1 :])
        if not goes_on and ("and" in term.marks or (at_pauses and term.pause)):
            runs.append([])
        if goes_on or "and" not in term.marks:
            runs[-1].append(term)
    return [run for run in runs if run]


def _part(terms: Sequence[Term], language: str) -> _Part | None:
    part = _Part()
    for place, term in enumerate(terms):
        marks = dict(term.marks)
        if term.key:
            (part.excepted[-1] if part.excepted else part.words).append(term.key)
            part.told = part.told or (term.key if "relay" in part.marks else None)
            part.plural |= term.plural and not part.excepted
        elif "but" in marks or "and" in marks:
            part.excepted.append([])
            continue
        elif "on" in marks and _is_preposition(terms, place):
            continue
        elif "verb" in marks:
            if "verb" in part.marks and "relay" not in part.marks:
                return None
            if "relay" not in part.marks and _has_a_subject(terms, place, language):
                return None
        if says := marks.pop("says", None):
            part.words.append(stem(says))
        if "usual" in marks and "usual" in part.marks:
            del marks["usual"]
            if term.marks["usual"] == "back" and part.marks["usual"] in ("next", "resume"):
                part.marks["usual"] = "back" if part.marks["usual"] == "next" else "resume"
        if any(part.marks.get(mark, value) != value for mark, value in marks.items()):
            return None
        part.marks |= marks
    return part if all(part.excepted) else None


def _is_preposition(terms: Sequence[Term], place: int) -> bool:
    """The "on" of "on the porch", and not that of "turn on the light"."""
    before, after = terms[:place], terms[place + 1 :]
    if not after or not (after[0].key or "article" in after[0].marks):
        return False
    return any(
        term.key or any(mark in term.marks for mark in (*_DOING, "aspect", "it", "says")) for term in before
    ) and (
        "article" in after[0].marks
        or any(mark in term.marks for term in (*before, *after) for mark in _DOING)
    )


def _has_a_subject(terms: Sequence[Term], place: int, language: str) -> bool:
    """As in "the kids turn off the light", but not "in the hall turn off the light" or "TV pause"."""
    if not lexicon(language)["commands"]["verb_comes_first"] or terms[place].pause:
        return False
    if not any(term.key or "it" in term.marks for term in terms[:place]):
        return False
    if "preposition" in terms[0].marks:
        return False
    return any(term.key or "it" in term.marks for term in terms[place + 1 :])


def _commands(parts: Sequence[_Part], names: Names, language: str, hints: tuple[str, ...]) -> list[Command]:
    commands = []
    for place, part in enumerate(parts):
        neighbours = [*reversed(parts[:place]), *parts[place + 1 :]]
        marks = part.marks
        if "relay" in marks and not _is_a_robot(part.told, names):
            return []  # "tell the kids to clean the hall"
        if not part.does_something:
            lenders = parts[place + 1 :] if "verb" in marks else neighbours
            if not part.words or not (lender := next((p for p in lenders if p.does_something), None)):
                return []
            marks = {mark: v for mark, v in lender.marks.items() if mark not in _OF_THE_TARGET} | marks
        words, plural = list(part.words), part.plural
        # "The kitchen and hall lights", "the lights in the kitchen and the hall"
        if words and generic_words().isdisjoint(words) and not _is_a_device(words, names):
            sharing = (p for p in neighbours if not (p.does_something and part.does_something))
            if kin := next((p for p in sharing if generic_words() & {*p.words}), None):
                words, plural = [*words, *(key for key in kin.words if key in generic_words())], kin.plural
        target = Target(
            names.regular(words),
            plural=plural,
            every="every" in marks or bool(part.excepted) or ("whole" in marks and not words),
            here="here" in marks,
            it=not words and ("it" in marks or (place > 0 and not marks.keys() & {"every", "here"})),
            excepted=tuple(names.regular(excepted) for excepted in part.excepted),
            hints=hints,
        )
        if (command := _command(marks, target, language)) is None:
            return []
        plays = command.act in ("on", "start") and _is_content(target.words, names)
        commands.append(replace(command, act="resume") if plays else command)
    return commands


def _is_content(words: Sequence[str], names: Names) -> bool:
    """Whether it is "the music" that is turned on, and not a plug called "Radio" or a "Movie night"."""
    said = content_words() & {*words}
    namesakes = (
        known
        for key in said
        for known in names.having(key)
        if key in known.heads or any(key in name and name <= {*words} for name in known.names)
    )
    return bool(said) and all(known.domain == "media_player" for known in namesakes)


def _is_a_robot(key: str | None, names: Names) -> bool:
    robots = (known for known in names.having(key or "") if known.domain in ROBOTS)
    return any(key in known.own | known.called | known.loosely for known in robots)


def _is_a_device(words: Sequence[str], names: Names) -> bool:
    """Whether the words are more than a place or a side: "the kettle", but not "the hall" or "the front"."""
    return any(
        known.heads & {*words} - known.placed - known.called
        for known in names.having(words[-1])
        if known.called.isdisjoint(known.own)
    )


def _command(marks: dict[str, str], target: Target, language: str) -> Command | None:
    act, aspect, way = marks.get("act"), marks.get("aspect"), _WAYS.get(marks.get("way", ""), 0)
    if "on" in marks and act not in (None, "on"):
        return None
    usual = "on" if "on" in marks else marks.get("usual")
    if any(mark in marks for mark in _SETTINGS):
        fits = act in (None, "on", "open") and usual in (None, "on", "start", "open", "close")
        return setting(marks, target, act or usual, way) if fits else None
    if aspect == "volume" and not way and (act or usual) in ("on", "off"):
        return Command("mute" if act == "off" else "unmute", target)
    if way and act is None and usual in (None, "open", "close", "on"):
        if usual == "close" and way > 0:  # "close the garage up"
            return Command("close", target)
        if usual == "close" and "size" not in marks:
            return Command("shut", target)
        if "utmost" in marks:
            return Command("set", target, aspect, 100 if way > 0 else 1, "level", way=way)
        is_a_wish = marks.keys() & {"verb", "aspect"} or target.words
        return Command("change", target, aspect, way=way, size=marks.get("size")) if is_a_wish else None
    if way or (aspect and aspect != "position"):
        is_full = "utmost" in marks or marks.keys() >= {"bright", "verb"}
        return Command("set", target, aspect, 100, "level") if is_full and not act else None
    if (act := act or usual) in ("open", "close") and "size" in marks:
        return Command("change", target, "position", way=1 if act == "open" else -1, size=marks["size"])
    if act == "on" and "utmost" in marks:
        return Command("set", target, None, 100, "level")
    if act == "close" and lexicon(language)["commands"]["closes_locks"]:
        act = "fasten"
    return Command(act, target) if act else None


def setting(marks: Mapping[str, str], target: Target, act: str | None, way: int) -> Command | None:
    aspect, unit, link = marks.get("aspect"), marks.get("unit"), marks.get("link")
    aspect = aspect or ("position" if act in ("open", "close") else None)
    command = Command("set", target, aspect, colour=marks.get("colour"), mode=marks.get("mode"))
    command = replace(command, kelvin=int(marks["kelvin"]) if "kelvin" in marks else None)
    if "level" in marks:
        return None if "number" in marks else replace(command, number=int(marks["level"]), unit="level")
    if "number" not in marks:
        return command
    number = float(marks["number"])
    if unit == "kelvin":
        return replace(command, kelvin=round(number))
    unit = "degrees" if "scale" in marks else unit
    # "Turn on light 3" names a light, and "turn on the light at 7" a time.
    if not (unit or marks.get("aspect") or way) and (act == "on" or not link):
        return None
    command = replace(command, number=number, unit=unit, scale=marks.get("scale"))
    way = way or ({"open": 1, "close": -1}.get(act or "", 0) if link == "by" else 0)
    if link == "by" or (way and link != "to"):
        return replace(command, act="change", way=way) if way else None
    return replace(command, way=way)
