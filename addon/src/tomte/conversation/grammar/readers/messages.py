"""Messages to the family. Their words are kept as they were said, with any time that is among them."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.direct_speech import as_a_question, as_a_statement
from tomte.conversation.grammar.people import name_at, read_people
from tomte.conversation.grammar.requests import Request, Who
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.conversation.grammar.watch_requests import ReadMessages, SendMessage


def read_message(sentence: Sentence, context: Context) -> Request | None:
    if reply := sentence.match("message.reply"):
        text = _message(reply.after, sentence, reply.end, None, context)
        return SendMessage(text) if text and not reply.after.match("message.other_reply") else None
    if greeting := sentence.match("message.greeting"):
        who, rest = read_people(greeting.after, context)
        if who and not (who.me or rest.dropping("message.between")):
            return SendMessage(greeting.words("text").spelled(), who)
    if (verb := sentence.find("message.verb")) is None:
        return None
    before = verb.before.trimmed(None, "connector")
    mover, said = _presence(before, context) or (None, whole_time(before, context.now.date()))
    if before and not said:
        return None
    is_a_pronoun, who, rest = _addressee(verb, context)
    if not (who or is_a_pronoun) or (who and who.me):
        return None
    rest = rest.trimmed("message.between")
    if rest.match("message.other"):
        return None
    end = None
    if not said:
        mover, said, rest, end = _time(rest, context)
    if mover and who and who.ids != (mover,):
        return None  # one person's arrival, and another's message
    start = len(sentence) - len(rest)
    if "asks" in verb and rest.match("message.question"):
        text = as_a_question(Sentence.of(_clause(rest, end).rstrip("?."), context.language))
    else:
        text = _message(rest, sentence, start, end, context)
    return SendMessage(text, Who(ids=(mover,)) if mover else who, resolve(said, context) if said else None)


def read_inbox(sentence: Sentence, context: Context) -> Request | None:
    if (frame := sentence.match("message.inbox")) is None:
        return None
    who, rest = read_people(frame.after.trimmed("message.for"), context, ("own", "of", "to"))
    return None if rest.dropping("message.inbox_noise") else ReadMessages(who if who and who.ids else None)


def _message(rest: Sentence, sentence: Sentence, start: int, end: int | None, context: Context) -> str:
    told = as_a_statement(Sentence.of(_clause(rest, end), context.language)) if rest else None
    return told or _words_from(rest.trimmed("message.opener"), sentence, start, end)


def _clause(rest: Sentence, end: int | None) -> str:
    """A "please" before its first word was said to Tomte."""
    return rest.text[rest.tokens[0].start : end].rstrip(" ,")


def _addressee(verb: Match, context: Context) -> tuple[bool, Who | None, Sentence]:
    if pronoun := verb.after.match("message.pronoun"):
        return True, None, pronoun.after
    who, rest = read_people(verb.after, context, ("to", "whom", "of") if "any_case" in verb else ("to",))
    if who is None and (relative := verb.after.match("message.relative")) and relative.after:
        return False, Who(unknown=verb.after[: relative.end].spelled()), relative.after
    return False, who, rest


def _time(words: Sentence, context: Context) -> tuple[str | None, SpokenTime | None, Sentence, int | None]:
    """A time counts only before "that" or "to", and an arrival also at the end. There the words then stop."""
    for clause in words.find_all("message.presence"):
        is_last = clause.start and clause.end == len(words)
        if (is_last or not clause.start) and (found := _presence(words[clause.start : clause.end], context)):
            return (
                (*found, words, words.tokens[clause.start].start) if is_last else (*found, clause.after, None)
            )
    for phrase in find_phrases(words[:12], context.now.date())[:1]:
        rest = words[phrase.end :]
        is_closed = rest.match("message.opener") or (phrase.link and rest and rest.tokens[0].pause)
        if not phrase.start and is_closed and not phrase.said.presence:
            return None, phrase.said, rest, None
    return None, None, words, None


def _presence(words: Sentence, context: Context) -> tuple[str | None, SpokenTime] | None:
    """Who moves, if they are named, and which way: "when Ben gets home"."""
    if (clause := words.whole("message.presence")) is None:
        return None
    said, mover = SpokenTime(presence="leave" if "leave" in clause else "arrive"), clause.words("mover")
    if not mover or mover.whole("message.traveller"):
        return None, said
    named = name_at(mover, 0, context, ("own", "of"))
    return (named[0], said) if named else None


def _words_from(rest: Sentence, sentence: Sentence, start: int, end: int | None = None) -> str:
    """From the text itself, since "thanks" and "please" are part of a message."""
    last = sentence.tokens[max(start, len(sentence) - len(rest)) - 1]
    return sentence.text[last.end : end].lstrip(" ,:;—–").rstrip(" ,").strip('"«»„“”')
