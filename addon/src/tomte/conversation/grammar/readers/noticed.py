"""The question of what Tomte has noticed. It must be all that is said, but for a time."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import AskNoticed
from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.past import read_period


def read_noticed(sentence: Sentence, context: Context) -> Request | None:
    words = sentence.dropping("noticed.word")
    if words.whole("noticed.question"):
        return AskNoticed()
    time = sentence.find("question.period")
    if not time or not sentence.without(time.places).dropping("noticed.word").whole("noticed.question"):
        return None
    period = read_period(time, context.now)
    return AskNoticed(period if period.start < period.end else None) if period else None
