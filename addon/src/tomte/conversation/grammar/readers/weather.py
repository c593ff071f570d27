"""Questions about the weather. The less plainly a word is about the weather, the more of the rest must be."""

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import Request, Weather
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import find_phrases
from tomte.conversation.grammar.times.spoken import SpokenTime

# How many other words a question may have: "will it rain during the match".
MAX_UNKNOWN_WORDS = {"plain": 8, "likely": 3, "possible": 0}


def read_weather(sentence: Sentence, context: Context) -> Request | None:
    signs = list(sentence.find_all("weather.sign"))
    if not signs or sentence.find("weather.indoors"):
        return None
    time, places = SpokenTime(), []
    for phrase in find_phrases(sentence, context.now.date(), expected=True):
        if not phrase.lone_number or phrase.link == "at":
            time = time.plus(phrase.said)
            places.append(phrase.places)
    rest = sentence.without(*places, *(sign.places for sign in signs))
    unknown = rest.dropping("weather.word")
    is_question = bool(sentence.find("weather.question")) or sentence.text.rstrip().endswith("?")
    allowed = max(MAX_UNKNOWN_WORDS[sign.get("sign") or "possible"] for sign in signs)
    is_ahead = time.tomorrow or time.weekdays
    if not allowed and is_question and (is_ahead or sentence.find("weather.outdoors")):
        allowed = MAX_UNKNOWN_WORDS["likely"]  # only the weather has a forecast
    if len(unknown) > (allowed if is_question else allowed // 3):
        return None
    if all("needs_question" in sign for sign in signs) and not (is_question or time):
        return None
    topic = next((topic for sign in signs if (topic := sign.get("topic"))), "general")
    named = rest.find("weather.place")
    place = named.words("place").dropping("weather.word").spelled() if named else ""
    return Weather(topic, time, place)
