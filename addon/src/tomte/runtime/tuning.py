"""The tuned model: what it may learn from, whether it is offered or in use, and when it must go."""

import asyncio
import json
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any
from zoneinfo import ZoneInfo

from tomte.cognition.talk.honesty import intent_of, may_answer
from tomte.cognition.talk.lexicon import spoken_language
from tomte.cognition.talk.reports import is_report
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.language import FALLBACK
from tomte.memory.audience import Audience
from tomte.memory.seeds import MOST_EXAMPLES, Example, usable_seeds
from tomte.memory.stores import Record
from tomte.memory.words import SENTENCE
from tomte.night.book import News
from tomte.night.exam import Paper, paper_of
from tomte.night.lines import FULL_CONTEXT_TOKENS
from tomte.night.rules import Rules
from tomte.protocol import ProtocolError, Snapshot, dumps, load
from tomte.runtime.clock import Clock
from tomte.runtime.faculty import Faculty
from tomte.runtime.night_days import Setting, read_day

SETTING = "tuning"
MOST_NAME_CHARS = 255


@dataclass(frozen=True)
class Tuned:
    """A model in Ollama that was trained on these `seeds`, which held the private matter of `owners`."""

    model: str
    replaces: str
    seeds: tuple[str, ...]
    owners: tuple[str, ...] = ()
    offered: bool = False


@dataclass(frozen=True)
class Shelf:
    """Stored as JSON. It holds no words. `spoiled` are models that know what they no longer may."""

    latest: Tuned | None = None
    adopted: Tuned | None = None
    spoiled: tuple[str, ...] = ()
    earlier: tuple[Tuned, ...] = ()  # no longer on offer, but still in Ollama


@dataclass(frozen=True)
class _Verdict:
    model: str
    offered: bool


@dataclass
class Tuning(Faculty):
    """It also works with no daemon, for a command that holds the data folder's lock."""

    record: Record
    clock: Clock
    teaching: Callable[[], Awaitable[frozenset[str]]]
    stand_ins: MutableMapping[str, str] = field(default_factory=dict)
    report: Callable[[str, str | None], None] = lambda _code, _problem: None
    in_use: frozenset[str] | None = None  # the names of the daemon's chat models
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def do(self, command: str, given: object) -> dict[str, Any]:
        """Carry out one step of `tomte lora`. Most answer with the shelf, without its seeds."""
        if command == "seeds":
            seeds = await asyncio.to_thread(usable_seeds, self.record, await self.teaching(), _is_honest)
            return {"seeds": [asdict(seed) for seed in seeds]}
        if command == "papers":
            audiences = [None, *((person,) for person in sorted(await self.teaching()))]
            papers = [await asyncio.to_thread(self._paper, audience) for audience in audiences]
            return {"papers": [asdict(paper) for paper in papers if paper.questions]}
        try:
            shelf = await self._change(lambda shelf: self._after(shelf, command, given))
        except ProtocolError as error:
            raise TomteError(f"{command}: {error}") from None
        shown = {"latest": shelf.latest, "adopted": shelf.adopted}
        return {
            name: tuned and {"model": tuned.model, "replaces": tuned.replaces, "offered": tuned.offered}
            for name, tuned in shown.items()
        } | {"spoiled": list(shelf.spoiled)}

    async def review(self) -> None:
        await self._change(lambda shelf: shelf)

    async def forgot(self, erased: str | None) -> None:
        """This is also called as the daemon starts, which puts the adopted model in place."""
        await self.review()

    async def attached(self, snapshot: Snapshot) -> None:
        await self.review()

    def _after(self, shelf: Shelf, command: str, given: object) -> Shelf:
        match command:
            case "status":
                return shelf
            case "register":
                tuned = replace(load(Tuned, given), offered=False)
                if len(tuned.seeds) > MOST_EXAMPLES or len(tuned.model + tuned.replaces) > MOST_NAME_CHARS:
                    raise TomteError("the model's name or its list of seeds is too long")
                return replace(shelf, latest=tuned, earlier=_before(shelf, tuned))
            case "judge":
                verdict = load(_Verdict, given)
                if shelf.latest is None or shelf.latest.model != verdict.model:
                    raise NotFoundError(f"{verdict.model} was withdrawn or replaced while it was tested")
                return replace(shelf, latest=replace(shelf.latest, offered=verdict.offered))
            case "adopt":
                return replace(shelf, adopted=self._offer(shelf), spoiled=())
            case "revert":
                return replace(shelf, adopted=None, spoiled=())
        raise NotFoundError("there is no such command")

    def _offer(self, shelf: Shelf) -> Tuned:
        if (latest := shelf.latest) is None:
            raise NotFoundError("no model is on offer: train one")
        if not latest.offered:
            raise NotAllowedError(f"{latest.model} is not on offer: it has not passed `tomte lora check`")
        if self.in_use is not None and latest.replaces not in self.in_use:
            raise TomteError(f"{latest.model} replaces {latest.replaces}, which the daemon does not use")
        return latest

    async def _change(self, change: Callable[[Shelf], Shelf]) -> Shelf:
        async with self._changing:
            stored = await asyncio.to_thread(self.record.setting, SETTING)
            before = load(Shelf, json.loads(stored)) if stored else Shelf()
            shelf = await self._sound(change(await self._sound(before)))
            if shelf != before:
                await self.record.put_setting(SETTING, dumps(shelf))
            self.stand_ins.clear()
            if shelf.adopted:
                self.stand_ins[shelf.adopted.replaces] = shelf.adopted.model
            names = ", ".join(shelf.spoiled)
            self.report("tuning", f"delete {names} in Ollama, then run tomte lora revert" if names else None)
            return shelf

    async def _sound(self, shelf: Shelf) -> Shelf:
        """Weights cannot forget, so a model goes as a whole."""
        for tuned in filter(None, dict.fromkeys((*shelf.earlier, shelf.latest, shelf.adopted))):
            remembered = await asyncio.to_thread(self.record.items, tuned.seeds)
            if remembered.keys() != set(tuned.seeds) or not (await self.teaching()).issuperset(tuned.owners):
                shelf = Shelf(
                    latest=None if shelf.latest == tuned else shelf.latest,
                    adopted=None if shelf.adopted == tuned else shelf.adopted,
                    spoiled=tuple(dict.fromkeys((*shelf.spoiled, tuned.model))),
                    earlier=tuple(other for other in shelf.earlier if other != tuned),
                )
        return shelf

    def _paper(self, audience: Audience) -> Paper:
        """Of the setting, only the time has a part in the test."""
        setting = Setting(self.clock(), ZoneInfo("UTC"), "en", "", FULL_CONTEXT_TOKENS)
        return paper_of(read_day(self.record, setting, Rules(), audience, News((), (), (), 0), ()))


def _before(shelf: Shelf, new: Tuned) -> tuple[Tuned, ...]:
    """A name can be used again only once its model has been deleted."""
    known = filter(None, (*shelf.earlier, shelf.adopted, shelf.latest))
    return tuple({tuned.model: tuned for tuned in known if tuned.model != new.model}.values())


def _is_honest(example: Example) -> bool:
    """An example holds no call of a tool, so one that tells of a deed would teach a model to claim it."""
    answer, intent = example.output, intent_of(example.instruction, names_a_device=False)
    sayable = all(may_answer(sentence.strip(), intent) for sentence in SENTENCE.findall(answer))
    return sayable and not any(
        is_report(answer, tag) for tag in {FALLBACK, spoken_language(example.instruction, FALLBACK)}
    )
