"""What a question is about, in its conversation: "it", "I", "anyone", and what the last question left."""

from dataclasses import replace
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import HomeQuestion
from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import domain
from tomte.conversation.questions.meaning import Index, Meant, index_of
from tomte.conversation.questions.rights import rights_of
from tomte.conversation.questions.wording import words
from tomte.home.times import MINUTE

FOLLOWED_FOR = 10 * MINUTE


def in_context(x: Exchange, question: HomeQuestion, index: Index) -> HomeQuestion | None:
    """The whole of "and the bedroom?" or "what about yesterday?"."""
    if question.form != "state" or question.state or question.it:
        return question
    last = x.session.before.home_question
    if last is None and x.session.entity_ids and x.session.lines[1:]:  # Home Assistant's intents answered it
        last = grammar.read_home_question(x.session.lines[-2].content, x.context, index.names)
    if last is None or x.now.timestamp() - x.session.before.time > FOLLOWED_FOR:
        return question if question.topics else None
    if not (any(question.things) or question.topics or question.period):
        return None
    if any(question.things):
        last = replace(last, things=question.things, scope=question.scope, it=False, people=False, me=False)
        last = replace(last, form="state") if last.form in ("secure", "who") else last
    if question.topics:
        last = replace(last, topics=question.topics, topic_words=question.topic_words, state=None, bound=None)
    return replace(last, period=question.period, past=last.past or question.past) if question.period else last


async def find_meant(x: Exchange, question: HomeQuestion, thing: str, topic: str | None) -> Meant | None:
    find = partial(index_of(x.devices).find, area=x.request.area)
    is_presence = question.state in ("home", "away") or question.form == "where"
    if question.people and not (is_presence and not thing):
        question = replace(question, people=False)
        if question.state in (None, "home") and (thing or topic):  # "is anyone in the kitchen?"
            return find(question, thing, topic or "motion")
    if not (thing or topic or question.people):
        if question.me and is_presence:
            rights = await rights_of(x)
            own = tuple(e for e in x.devices.by_id.values() if domain(e) == "person" and rights.is_own(e))
            return Meant(own) if own else None
        if question.it or question.follows:
            known = tuple(x.devices.by_id[key] for key in x.session.entity_ids if key in x.devices.by_id)
            return Meant(known) if known else None
        if question.state is None or not (question.scope or question.state == "playing"):
            return None
    if topic == "energy":  # a plug may only tell its power, from which the energy follows
        return find(question, thing, topic) or find(question, thing, "power")
    if topic == "power" and question.period and question.form == "state":
        return find(question, thing, "energy") or find(question, thing, topic)
    if topic is None and question.bound is not None:  # "did the nursery go below 18?"
        return find(question, thing, None) or find(question, thing, "temperature")
    return find(question, thing, topic)


def lack_words(x: Exchange, question: HomeQuestion) -> str | None:
    """Where the question is plain and the home has nothing to answer it with, silence would seem a no."""
    if question.topics and kinds.TOPICS[question.topics[0]].kinds & kinds.ALARMS and not any(question.things):
        return words(x, "no_detector")
    first_names = {name.casefold().split()[0] for name in x.names.values() if name.strip()}
    is_resident = all(
        thing.casefold() in first_names or (not thing and question.people) for thing in question.things
    )
    is_presence = question.state in ("home", "away") or question.form == "where"
    return words(x, "people_hidden") if is_presence and is_resident and not question.topics else None
