"""Choosing among a few lists, calendars or items by name, and asking where the words leave it open."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from tomte.conversation import grammar
from tomte.conversation.asking import Reply, ask, ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context
from tomte.language import mentioned, say
from tomte.protocol import Exposed
from tomte.vocabulary import parts_of_word
from tomte.words import stem, stems, words

MAX_OPTIONS_SAID = 5

T = TypeVar("T")


def exposed(x: Exchange, domain: str) -> list[Exposed]:
    return [entity for entity in x.devices.by_id.values() if entity.entity_id.startswith(f"{domain}.")]


def key_words(text: str) -> frozenset[str]:
    """For comparing names. One of small words only, such as "To do", keeps them."""
    return frozenset(stems(text) or map(stem, words(text)))


def named(name: str, entities: Sequence[Exposed]) -> list[Exposed]:
    """Those with just this name or, if there are none, those whose name has these words."""
    said = _naming_words(name)
    names = {e: [_naming_words(own) for own in (e.name, *e.aliases)] for e in entities}
    exact = [entity for entity, own in names.items() if said and said in own]
    return exact or [entity for entity, own in names.items() if said and any(said <= one for one in own)]


def callers_own(x: Exchange, entities: Sequence[Exposed]) -> list[Exposed]:
    """Those that bear the speaker's name, if the speaker has said "my"."""
    name = x.names.get(x.person or "")
    return named(name, entities) if name and mentioned(x.asked_in, "mine") else []


def ask_which(x: Exchange, key: str, options: Mapping[str, T], then: Callable[[Exchange, T], Reply]) -> str:
    """`key` is that of the question, which names the `options`. Of one, it asks for a yes."""
    names = list(options)
    if len(names) == 1:
        return ask_yes_no(x, say(x.language, key, options=names[0]), lambda x: then(x, options[names[0]]))

    def read(text: str, context: Context) -> T | None:
        choice = grammar.read_choice(text, context)
        said = _naming_words(text)
        fits = [name for name in names if said == _naming_words(name)]
        fits = fits or [name for name in names if said and said <= _naming_words(name)]
        if not fits and choice and choice.position is not None and not choice.subject:
            fits = names[:MAX_OPTIONS_SAID][choice.position :][:1]
        return options[fits[0]] if len(fits) == 1 else None

    *others, last = names[:MAX_OPTIONS_SAID]
    listed = say(x.language, "errands.or", first=", ".join(others), last=last)
    return ask(x, say(x.language, key, options=listed), read, then, options.items())


def _naming_words(name: str) -> frozenset[str]:
    parts = [part for word in words(name) for part in parts_of_word(word)]
    plain = {*mentioned(" ".join(parts), "not_in_a_name")}
    return key_words(" ".join(part for part in parts if part not in plain))
