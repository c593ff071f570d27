"""Typed replies to Tomte's own questions and offers. What is no answer is left to the other readers."""

from dataclasses import dataclass
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.curiosity import following, plugs
from tomte.conversation.exchange import Exchange
from tomte.conversation.opening import STILL_ON_THEIR_MIND
from tomte.home.observations.observation import Observation
from tomte.language import consists_of, mentions, opens_with, say
from tomte.llm.honesty import intent_of
from tomte.memory import file_turn
from tomte.mind import follow_ups, notifications, reactions
from tomte.mind.moment import Moment
from tomte.mind.noticing.kinds import MANNERS
from tomte.mind.state import Sent
from tomte.protocol import Answer

MAX_DECLINING_WORDS = 10


@dataclass(frozen=True)
class Asked:
    """An open question of Tomte's. With no `observation`, it is a follow-up."""

    sent: Sent
    observation: Observation | None
    is_replied_to: bool  # on the phone, rather than in a chat that began soon after


async def before_readers(x: Exchange) -> str | None:
    """The answers that another reader would mistake: "the washing machine" is no question about it."""
    if words := await plugs.hear_statement(x):
        return words
    asked = await x.peek(partial(_asked, x=x))
    if not (asked and (observation := asked.observation)):
        return None
    text = x.request.text
    if observation.deed:
        # An "OK" may only take note of the evidence.
        agreed = None if consists_of(text, "closing") else grammar.read_yes_no(text, x.context)
        return (
            None if agreed is None else await x.act(partial(_answer_offer, x=x, asked=asked, agreed=agreed))
        )
    if asked.is_replied_to and _declines(x):
        await x.act(partial(_settle, asked=asked))
        return say(x.language, "curious.dropped")
    if observation.kind == "plug":
        is_first = asked.is_replied_to and not x.session.before.stored
        return await plugs.hear_answer(x, _name(observation), is_expected=is_first)
    return None


async def after_readers(x: Exchange) -> str | None:
    """The answers that may be any statement at all."""
    text = x.request.text
    asked = await x.peek(partial(_asked, x=x))
    if not (asked and asked.is_replied_to) or intent_of(text, names_a_device=False) != "chat":
        return None
    if (observation := asked.observation) is None:
        return None if x.has_model or x.session.before.time else await following.acknowledge(x)
    if observation.deed and opens_with(text, "answer_yes") and not consists_of(text, "closing"):
        return say(x.language, "offers.only_as_offered")
    if observation.kind != "new_habit" or x.session.before.stored or consists_of(text, "closing"):
        return None
    keep = partial(_keep_reason, asked=asked, name=_name(observation), reason=text)
    if opens_with(text, "because"):
        return await keep(x)
    return ask_yes_no(x, say(x.language, "curious.is_that_why"), keep, "all_right")


def _asked(m: Moment, x: Exchange) -> Asked | None:
    sent = replied = reactions.answered(m, m.mind.people.get(x.person or ""), x.session.id)
    if sent is None and x.person:
        sent = reactions.last_told(m, x.person, STILL_ON_THEIR_MIND)
        if sent and x.session.before.time >= sent.time:  # a bare "yes" is now to something else
            return None
    if not (sent and sent.standing):
        return None
    observation = m.mind.observation_of(sent.drafts[0])
    asks = MANNERS[observation.kind].asks if observation else follow_ups.is_one(m, sent)
    return Asked(sent, observation, replied is not None) if asks else None


def _declines(x: Exchange) -> bool:
    text = x.request.text
    if grammar.read_yes_no(text, x.context) is False or grammar.is_never_mind(text, x.context):
        return True
    is_brief = len(text.split()) <= MAX_DECLINING_WORDS and not grammar.read(text, x.context)
    return is_brief and (mentions(text, "declining") or mentions(text, "uninterested"))


def _answer_offer(m: Moment, x: Exchange, asked: Asked, *, agreed: bool) -> str:
    answer: Answer = "yes" if agreed else "no"
    reactions.take(m, m.mind.people[asked.sent.person], asked.sent, answer)
    return reactions.acknowledgement(m, asked.sent, answer, x.language)


async def _keep_reason(x: Exchange, asked: Asked, name: str, reason: str) -> str:
    turn = await x.store(say(x.language, "curious.reason", name=name, reason=reason), "saved")
    await file_turn(x.memory, turn)
    await x.act(partial(_settle, asked=asked))
    return say(x.language, "curious.reason_kept")


def _settle(m: Moment, asked: Asked) -> None:
    notifications.settle(m, asked.sent.drafts[0].subject, [asked.sent.person])


def _name(observation: Observation) -> str:
    return str(observation.claims[0].facts["name"])
