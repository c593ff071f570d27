"""A picked errand: an item for a list, a reminder or a wake-up alarm. Each is offered before it is made."""

from dataclasses import replace

from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import AddItems, ListKind, StrikeItems, WhichList
from tomte.conversation.grammar.items import split_items
from tomte.conversation.grammar.people import name_at
from tomte.conversation.grammar.requests import CreateAlarm, CreateReminder, Who
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.handlers import handle
from tomte.conversation.handlers.everyday.choosing import exposed, key_words
from tomte.conversation.handlers.everyday.lists import offer_items, on_one_list, read_lists
from tomte.conversation.handlers.everyday.which_list import title
from tomte.protocol import Exposed
from tomte.words import coverage


async def offer_for_a_list(x: Exchange, kind: ListKind, words: str) -> str | None:
    said = key_words(x.request.text)
    name = next((one.name for one in exposed(x, "todo") if key_words(one.name) <= said), "")
    request = AddItems(split_items(Sentence.of(words, x.language)), WhichList(name, kind))

    async def offer(x: Exchange, request: AddItems, entity: Exposed) -> str:
        return offer_items(x, request, entity)

    return await on_one_list(x, request, offer) if request.items else None


async def offer_to_tick(x: Exchange) -> str | None:
    """The open item of which the words say most."""
    lists = exposed(x, "todo")
    items = [item for item in (await read_lists(x, lists)).items if coverage(item.summary, x.request.text)]
    if not items:
        return None
    item = max(items, key=lambda item: coverage(item.summary, x.request.text))
    entity = x.devices.by_id[item.list_id]
    request = StrikeItems((item.summary,), WhichList(entity.name))
    question = x.words("offer_tick", item=item.summary, list=title(x, entity, "from"))
    return ask_yes_no(x, question, lambda x: handle(x, request))


async def offer_reminder(x: Exchange, words: str) -> str | None:
    when, rest = grammar.find_time(x.request.text, x.context)
    request = CreateReminder(grammar.find_time(words, x.context)[1] or rest, when)
    if when.doubt or len(when.schedules) != 1 or when.said.repeat:
        question = x.words("offer_reminder", text=request.subject)
    else:
        question = x.words("offer_reminder_at", text=request.subject, when=x.spoken(when.schedules[0].first))
    return ask_yes_no(x, question, lambda x: handle(x, request))


async def offer_alarm(x: Exchange) -> str | None:
    said = grammar.find_time(x.request.text, x.context)[0].said
    request = CreateAlarm(when := grammar.resolve(said, x.context, waking=True))
    words = Sentence.of(x.request.text, x.language)
    named = (name_at(words, place, x.context, ("own", "whom")) for place in range(len(words)))
    if person := next(filter(None, named), None):
        request = replace(request, who=Who(ids=(person[0],)))
    whom = x.whom(request.who.ids) if person else x.words("you")
    if when.doubt or len(when.schedules) != 1 or said.repeat:
        question = x.words("offer_alarm", whom=whom)
    else:
        question = x.words("offer_alarm_at", whom=whom, when=x.spoken(when.schedules[0].first))
    return ask_yes_no(x, question, lambda x: handle(x, request))
