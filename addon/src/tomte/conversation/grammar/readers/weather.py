"""Questions about the weather. The less plainly a word is about the weather, the more of the rest must be."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Request, Weather
from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times.windows import take_time

# How many other words a question may have: "will it rain during the match".
MAX_UNKNOWN_WORDS = {"plain": 8, "likely": 3, "possible": 0}
_FORMS = ("weather.asks_when", "weather.asks_umbrella", "weather.asks_whether")  # the first that fits counts


def read_weather(sentence: Sentence, context: Context) -> Request | None:
    signs = list(sentence.find_all("weather.sign"))
    if not signs or sentence.find("weather.other"):
        return None
    time, undated = take_time(sentence, context.now.date())
    in_signs = {token.start for sign in signs for token in sentence.tokens[sign.start : sign.end]}
    rest = undated.without(*(range(n, n + 1) for n, t in enumerate(undated.tokens) if t.start in in_signs))
    named = rest.find("weather.place")
    place = named.words("place") if named and named.words("place").dropping("weather.word") else rest[:0]
    unknown = (rest.without(named.places) if named else rest).dropping("weather.word")
    if not time and not any(_is_about_weather(sign, unknown) for sign in signs):
        return None
    is_question = bool(sentence.find("weather.question")) or sentence.text.rstrip().endswith("?")
    if sentence.match("weather.told") and not sentence.text.rstrip().endswith("?"):
        return None  # "it rained all day"
    allowed = max(MAX_UNKNOWN_WORDS[sign.get("sign") or "possible"] for sign in signs)
    is_ahead = time.tomorrow or time.weekdays
    if not allowed and is_question and (is_ahead or sentence.find("weather.outdoors")):
        allowed = MAX_UNKNOWN_WORDS["likely"]  # only the weather has a forecast
    if len(unknown) > (allowed if is_question else allowed // 3):
        return None
    if place and not is_question and allowed < MAX_UNKNOWN_WORDS["plain"] and signs[0].start:
        return None  # "we had snow in Oslo"
    if all("needs_question" in sign for sign in signs) and not (is_question or time):
        return None
    topic = next((topic for sign in signs if (topic := sign.get("topic"))), "general")
    topic = "sun" if topic == "clothing" and sentence.find("weather.against_sun") else topic
    elsewhere = place.trimmed(None, "weather.word").spelled() or _proper_name(unknown, context)
    asks = next((form.get("asks") for name in _FORMS if (form := sentence.find(name))), None)
    return Weather(topic, time, elsewhere, asks or "", ahead=bool(sentence.find("weather.ahead")))


def _proper_name(unknown: Sentence, context: Context) -> str:
    """As in "the Paris forecast". A capital means nothing at the start, or in a name of the household."""
    unknown = unknown.dropping("weather.no_name")  # a language may give every noun a capital
    words = (
        unknown.text[token.start : token.end] for token in unknown.tokens if token.start and not token.pause
    )
    names = {name[:3].casefold() for name in context.names.values()}
    return " ".join(
        word
        for word in words
        if word[:1].isupper() and word[1:].islower() and word[:3].casefold() not in names
    )


def _is_about_weather(sign: Match, unknown: Sentence) -> bool:
    """A word of the weather may only describe the next one: "a storm trooper", "cold coffee"."""
    following = {token.start for token in sign.after.tokens[:1] if not token.pause}
    is_attribute = any(token.start in following for token in unknown.tokens)
    return not is_attribute or sign.get("sign") == "plain" or sign.get("topic") == "clothing"
