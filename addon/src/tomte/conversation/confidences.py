"""Private matter at a shared speaker. It is held, unstored, until the speaker gives their name."""

from dataclasses import replace

from tomte.conversation import forgetting, grammar, recalling, secrecy, sentences
from tomte.conversation.exchange import Confiding, Exchange, Held, Session
from tomte.conversation.grammar.requests import Cancel, CreateReminder, ListPromises
from tomte.conversation.grammar.watch_requests import SendMessage
from tomte.conversation.handlers import handle
from tomte.home.times import MINUTE
from tomte.language import consists_of
from tomte.llm.honesty import intent_of
from tomte.memory import file_turn, read_turns

NAME_AWAITED_FOR = 2 * MINUTE  # any later, and someone else may be standing there
GOES_ON_FOR = 2 * MINUTE  # after the last sentence of a secret
MAX_NAME_WORDS = 2
# These store nothing, so "forget about the surprise party" needs no name.
_UNSTORED = frozenset({"recall", "forget", "forget_last", "mute"})


async def respond(x: Exchange) -> str | Exchange | None:
    """An answer, or else the held turn as its owner's, once it has one. None is for any other turn."""
    if x.person:
        return None
    held, x.session.held = x.session.held, None
    if held and x.now.timestamp() < held.since + NAME_AWAITED_FOR:
        if held.text is None:
            return x.words("kept_nothing") if _declines(x) else await _hear_secret(x)
        if answer := await _hear_name(x, held):
            return answer
        if held.confided and _is_statement(x):
            text, confided = (f"{earlier}. {x.request.text}" for earlier in (held.text, held.confided))
            return _ask_whose(x, text, confided)
    if held and held.text:
        x.say(x.words("no_speaker"))
    if not secrecy.is_secret(x.request.text, x.language, x.names):
        return await _hear_more(x)
    readings = sentences.recognise(x.request.text, x.language)
    is_unstored = readings and readings[0].name in _UNSTORED
    if is_unstored or isinstance(grammar.read(x.request.text, x.context), Cancel | ListPromises):
        return None
    return await _hear_secret(x)


async def keep(x: Exchange) -> str | None:
    """Set the owner's reminder, or save their secret. None leaves an unread reminder to a model."""
    if x.resume:
        return await x.resume(x)
    request = grammar.read(x.request.text, x.context)
    if isinstance(request, CreateReminder | SendMessage):
        return await handle(x, request)
    readings = {reflex.name: reflex.slots for reflex in sentences.recognise(x.request.text, x.language)}
    asked_for = x.unset_reminder or secrecy.asks_for_own_reminder(x.request.text)
    if not x.confided or (asked_for and "remember" not in readings):
        x.unset_reminder = True
        return None
    name = x.names[x.owner or ""]
    if not await x.act(lambda m: m.mind.people[x.owner or ""].user_id):
        return x.words("no_login", name=name)
    await file_turn(
        x.memory, await x.store(readings.get("remember", {}).get("text", x.request.text), "saved")
    )
    promise = x.words("kept_for", name=name)
    return f"{promise} {x.words('only_a_note')}" if x.unset_reminder else promise


async def _hear_secret(x: Exchange) -> str:
    x.off_record, text = True, x.request.text
    x.session.confiding = Confiding(x.now.timestamp())
    if not (secret := secrecy.without_secrecy(text)):
        if secrecy.announces_a_secret(text) or not (earlier := await _take_back(x)):
            x.session.held = Held(None, x.now.timestamp(), x.language)
            return x.words("tell_the_secret")
        secret, text = earlier, f"{earlier}. {text}"
    to_keep = isinstance(grammar.read(secret, x.context), CreateReminder | SendMessage) or any(
        reflex.name == "remember" for reflex in sentences.recognise(secret, x.language)
    )
    if not to_keep and intent_of(secret, names_a_device=False) in ("question", "command"):
        remembered = None if text != secret else await recalling.best_memory(x, secret)
        return remembered or x.words("not_at_a_speaker")
    return _ask_whose(x, secret, text)


def _ask_whose(x: Exchange, secret: str, confided: str) -> str:
    now = x.now.timestamp()
    x.session.held, x.session.confiding = Held(secret, now, x.language, confided), Confiding(now)
    x.off_record = True
    return x.words("who_secret")


async def _hear_more(x: Exchange) -> str | Exchange | None:
    """What closely follows a secret is kept like it, or not at all. A plain request is served as ever."""
    confiding, text = x.session.confiding, x.request.text
    if confiding is None or not 0 <= x.now.timestamp() - confiding.since < GOES_ON_FOR or _is_request(x):
        return None
    if consists_of(text, "closing") or _declines(x):
        return None
    if _is_statement(x):
        if confiding.owner is None:
            return _ask_whose(x, text, text)
        return _as_owners(x, Held(text, confiding.since, x.language, text), confiding.owner)
    x.off_record = True
    if confiding.owner is None:
        return await recalling.best_memory(x, text) or x.words("after_a_secret")
    x.owner = x.session.latest.owner = confiding.owner
    return None


def _is_request(x: Exchange) -> bool:
    """Whether a reflex takes it, or it is a reminder, which has rules of its own."""
    names = {reflex.name for reflex in sentences.recognise(x.request.text, x.language)}
    is_read = names - {"remember"} or grammar.read(x.request.text, x.context)
    return bool(is_read) or secrecy.asks_for_own_reminder(x.request.text)


def _is_statement(x: Exchange) -> bool:
    if _is_request(x) or consists_of(x.request.text, "closing"):
        return False
    to_remember = sentences.recognise(x.request.text, x.language)
    return bool(to_remember) or intent_of(x.request.text, names_a_device=False) == "chat"


def _as_owners(x: Exchange, held: Held, owner: str) -> Exchange:
    """A session of its own keeps the words from whoever speaks here next."""
    own = Session(x.session.id, x.session.used, latest=x.session.latest)
    own.latest.owner, request = owner, replace(x.request, text=held.text or "")
    x.language = held.language
    if held.confided:
        x.session.confiding = Confiding(x.now.timestamp(), owner)
    return replace(
        x,
        request=request,
        session=own,
        owner=owner,
        confided=held.confided,
        asked_in=request.text,
        resume=held.resume,
    )


async def _take_back(x: Exchange) -> str | None:
    """Words of secrecy on their own are about what was just stored for everyone."""
    before = x.session.before
    if not before.stored or before.owner or not (turns := await read_turns(x.memory, [before.stored])):
        return None
    await forgetting.erase(x, (before.stored,))
    x.session.lines.clear()
    x.session.seen.clear()
    return turns[0].text


async def _hear_name(x: Exchange, held: Held) -> str | Exchange | None:
    said = secrecy.without_introduction(x.request.text, x.language)
    if len(called := secrecy.people_called(said, x.names)) == 1:
        return _as_owners(x, held, called[0])
    if _declines(x):
        return x.words("kept_nothing")
    if any(reflex.name == "repeat" for reflex in sentences.recognise(x.request.text, x.language)):
        x.session.held = held
        return x.words("who_secret" if held.confided else "who_reminder")
    if len(said) > MAX_NAME_WORDS or held.asked_twice or _is_request(x):
        return None
    x.session.held = replace(held, since=x.now.timestamp(), asked_twice=True)
    return x.words("unknown_speaker", names=", ".join(x.names.values()))


def _declines(x: Exchange) -> bool:
    return consists_of(x.request.text, "answer_no") or consists_of(x.request.text, "never_mind")
