"""Questions about the home. Cues give the form, the topic and the state; the other words name the thing."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.home_questions import Form, HomeQuestion
from tomte.conversation.grammar.reading import prepared
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.past import read_period
from tomte.words import stem, stems, words

MAX_WORDS = 40
MAX_NAME_WORDS = 6
MAX_THINGS = 4
NAMED = "_"  # stands for a word of a name, and fits no pattern
MAX_BARE_WORDS = 6  # "nursery temperature" asks as much as a whole question

Name = tuple[str, ...]

_MAIN_TOPICS = ("battery", "target", "temperature", "humidity", "brightness")
# Where a question has the cues of several forms, the earliest of these counts.
_FORMS: tuple[Form, ...] = (
    *("missed", "secure", "highest", "lowest", "average", "how_often", "how_long"),
    *("who", "when", "where", "which"),
)


def name_of(text: str) -> Name:
    return tuple(map(stem, words(text)))


def read_home_question(text: str, context: Context, names: Container[Name] = ()) -> HomeQuestion | None:
    """No word in one of the home's longer `names` is a cue: "the night light", "the home office"."""
    sentence = prepared(text, context)
    if not 0 < len(sentence) <= MAX_WORDS:
        return None
    plain = _without_asides(sentence)
    sentence = _masked(plain, names)
    lead = sentence.match("question.lead")
    sentence = lead.after if lead else sentence
    opener = sentence.match("question.opener")
    if not sentence or (not lead and sentence.match("question.other")):
        return None
    periods = list(sentence.find_all("question.period"))
    period = read_period(periods[0], context.now) if len(periods) == 1 else None
    if periods and not period:
        return None
    rest = sentence.without(*(match.places for match in periods))
    cues = _with_one_topic(list(rest.find_all("question.cue")), rest)
    used = (places for cue in cues for places in (cue.apart if "keep" in cue else [cue.places]))
    things = _things(rest.without(*used))
    if things is None:
        return None
    question = replace(
        _from_cues(cues),
        things=things,
        period=period,
        follows=bool(Sentence.of(text, context.language).match("question.follow")),
    )
    if not (lead or opener or question.follows or text.rstrip().endswith("?") or _is_bare(plain, question)):
        return None
    is_open = any("open" in match for match in (lead, opener) if match) or not (opener or question.state)
    question = replace(question, yes_or_no=question.yes_or_no and not is_open)
    return _in_its_tense(question, sentence.find("question.past"), context)


def _is_bare(sentence: Sentence, question: HomeQuestion) -> bool:
    if question.state or len(sentence) > MAX_BARE_WORDS or sentence.find("question.telling"):
        return False
    return any("topic" in cue for cue in sentence.find_all("question.cue"))


def _in_its_tense(question: HomeQuestion, verb: Match | None, context: Context) -> HomeQuestion | None:
    """None for what may be about the future: "when is Ben home?", "is the heating on tonight?"."""
    period, needs_past = question.period, question.form in ("when", "how_long", "how_often")
    # "Did I lock the door?" asks how it stands now.
    is_past = bool(verb and ("result" not in verb or needs_past or period))
    is_past = is_past or bool(period and (period.end < context.now or period.name in (None, "absence")))
    if not is_past and (needs_past or (period and question.state)):
        return None
    return replace(question, past=is_past)


def _with_one_topic(cues: list[Match], sentence: Sentence) -> list[Match]:
    """In "the motion sensor's battery", motion is part of a name. Only "and" makes two topics."""
    topics = [topic for cue in cues for topic in cue.values("topic")]
    if len(set(topics)) < 2 or sentence.find("question.joiner"):
        return cues
    main = next((topic for topic in _MAIN_TOPICS if topic in topics), topics[0])
    return [cue for cue in cues if cue.get("topic") in (None, main)]


def _from_cues(cues: Sequence[Match]) -> HomeQuestion:
    def values(name: str) -> list[str]:
        return list(dict.fromkeys(value for cue in cues for value in cue.values(name)))

    states = values("state")
    # In "open or shut?" neither is asked after, and "home" adds nothing to "left".
    plain = [state for cue in cues if "weak" not in cue for state in cue.values("state")]
    plain = plain or ([] if values("topic") else states)
    bound = next(
        (float(cue.get("bound") or 0) * (-1 if "minus" in cue else 1) for cue in cues if "bound" in cue), None
    )
    form: Form = next((form for form in _FORMS if form in values("form")), "state")
    return HomeQuestion(
        form="which" if form == "where" and (states or values("topic")) else form,
        topics=tuple(values("topic")),
        topic_words=" ".join(c.sentence[c.start : c.end].spelled() for c in cues if "topic" in c),
        state=plain[-1] if plain else None,
        bound=bound,
        scope=cast(
            "Any", next((scope for scope in ("all", "any", "several") if scope in values("scope")), None)
        ),
        yes_or_no=not (values("either") or values("negated")),
        negated=bool(values("negated")),
        people=bool(values("people")),
        me=bool(values("me")),
        used=bool(values("used")),
        first=bool(values("first")),
        it=bool(values("it")),
    )


def _things(rest: Sentence) -> tuple[str, ...] | None:
    """None if a word is left that names nothing and may change everything: "should", "why", "before"."""
    parts, start = [], 0
    for joiner in rest.find_all("question.joiner"):
        parts.append(rest[start : joiner.start])
        start = joiner.end
    parts = [part.dropping("question.small") for part in (*parts, rest[start:])]
    if any(
        token.word != NAMED and not stems(rest.text[token.start : token.end])
        for part in parts
        for token in part.tokens
    ):
        return None
    things = [part.spelled() for part in parts if part]
    return tuple(things) if 1 < len(things) <= MAX_THINGS else (" ".join(things),)


def _without_asides(sentence: Sentence) -> Sentence:
    """Without a reason that stands before or after: "I'm off to bed, is everything locked?"."""
    cuts = [place for place, token in enumerate(sentence.tokens) if token.pause and place]
    clauses = [range(start, end) for start, end in zip([0, *cuts], [*cuts, len(sentence)], strict=True)]
    asides = [
        clause
        for clause in clauses
        if (part := sentence[clause.start : clause.stop]).match("question.aside")
        and not part.match("question.lead")
    ]
    if len(asides) < len(clauses):
        sentence = sentence.without(*asides).trimmed("courtesy")
    reason = sentence.find("question.reason")
    return reason.before if reason and reason.start else sentence


def _masked(sentence: Sentence, names: Container[Name]) -> Sentence:
    runs = list(_names_in(sentence, names))
    named = {place for run in runs for place in run}
    states = [cue for cue in sentence.find_all("question.cue") if "state" in cue]
    if all(cue.start in named for cue in states):  # "is the side door locked?" only seems to name its lock
        named -= {cue.start for cue in states} & {run[-1] for run in runs}
    tokens = [
        token._replace(word=NAMED) if place in named else token for place, token in enumerate(sentence.tokens)
    ]
    return Sentence(sentence.text, tokens, sentence.lexicon)


def _names_in(sentence: Sentence, names: Container[Name]) -> Iterator[range]:
    said = [name_of(sentence.text[token.start : token.end]) for token in sentence.tokens]
    for start in range(len(said)):
        for end in range(start + 2, min(start + MAX_NAME_WORDS, len(said)) + 1):
            if sum(said[start:end], ()) in names:
                yield range(start, end)
