"""What is said when nothing understood a turn: that plainly, and the nearest thing that Tomte can do."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Literal

from tomte.conversation import choices, grammar, secrecy
from tomte.conversation.asking import ask_for_the_rest
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Cancel, CreateReminder, MarkDone, Snooze
from tomte.conversation.handlers.promises.creating import create_reminder
from tomte.language import consists_of, mentions, say
from tomte.llm.honesty import Intent
from tomte.promises import clock_words
from tomte.protocol import Exposed

ModelState = Literal["none", "away", "outside", "at a loss"]

NOTICE = timedelta(hours=1)  # how long before an appointment a reminder is offered for
MAX_OFFERED_WORDS = 20
_ERRANDS = ("todo", "calendar", "weather")


def excuse(x: Exchange, intent: Intent, entities: Sequence[Exposed], model: ModelState) -> str:
    text = secrecy.without_secrecy(x.request.text) or x.request.text
    if x.last_resort:
        return x.last_resort
    if x.unset_reminder or mentions(text, "reminding"):
        return x.words("not_understood_reminder")
    if mentions(text, "waking_up"):
        return x.words("not_understood_alarm")
    away = [x.words(f"model_is_{model}")] if model in ("away", "outside") else []
    if intent != "command" and consists_of(text, "closing"):
        return x.words("all_right")
    if model == "at a loss" and intent == "question":
        return x.words("do_not_know")
    entities = [entity for entity in entities if not entity.entity_id.startswith("person.")]
    is_told = intent == "chat" or (intent == "request" and not mentions(text, "polite"))
    is_told = is_told and not grammar.holds_a_request(text, x.context)
    if is_told and grammar.read_statement(text, x.context):
        # Whoever speaks of a device may have meant a command.
        untouched = x.words("nothing_done") if entities else None
        return " ".join(filter(None, [*away, x.words("kept_in_mind"), untouched, offer_reminder_of(x)]))
    if _is_about_that(x):
        return x.words("nothing_meant")
    if consists_of(text, "answer_yes") or consists_of(text, "answer_no"):
        return x.words("nothing_asked")
    if entities and (domain := entities[0].entity_id.partition(".")[0]) in _ERRANDS and intent != "chat":
        return " ".join([say(x.language, f"errands.not_understood_{domain}"), *away])
    if entities and intent != "chat":
        key = "not_understood_question" if intent == "question" else "not_understood_command"
        return " ".join([x.words(key, name=entities[0].name), *away])
    if model == "at a loss":
        return x.words("cannot_do_that")
    said = [x.words("do_not_know" if intent == "question" else "not_understood")]
    return " ".join([*said, *(away or [x.words("no_model")]), *_abilities_once(x)])


def _is_about_that(x: Exchange) -> bool:
    """Whether it is "cancel that", "done" or the like, for which no promise was found."""
    text, context = x.request.text, x.context
    request = grammar.read(text, context) or grammar.read_implied(text, context)
    return isinstance(request, Cancel | MarkDone | Snooze) and request.which.that


def _abilities_once(x: Exchange) -> list[str]:
    was_said, x.session.abilities_said = x.session.abilities_said, True
    return [] if was_said else [x.words("what_i_can")]


def offer_reminder_of(x: Exchange) -> str | None:
    """Whoever says "Leo has the dentist on Thursday at four" may be counting on one."""
    if grammar.read_statement(x.request.text, x.context) != "present":
        return None
    when, subject = grammar.find_time(x.request.text, x.context)
    if when.doubt or when.said.repeat or len(when.schedules) != 1 or len(subject.split()) > MAX_OFFERED_WORDS:
        return None
    at = when.schedules[0]
    if at.grain != "exact" and at.first.date() == x.now.date():
        return None  # "I feel low today" is no appointment
    if at.grain == "exact":
        subject = f"{subject} {say(x.language, 'repeats.at', times=clock_words(at.first))}"
        at = replace(at, first=at.first - NOTICE)
    if at.first <= x.now:
        return None
    offer = CreateReminder(subject, replace(when, schedules=(at,), doubt="when"))
    options = choices.yes_or_no(x, replace(offer, when=replace(offer.when, doubt=None)), None)
    return ask_for_the_rest(x, x.words("ask_offer", when=x.spoken(at.first)), offer, create_reminder, options)
