"""The tuned model: what it may learn from, whether it is offered or in use, and when it must go."""

import asyncio
import json
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any
from zoneinfo import ZoneInfo

from tomte.audience import Audience
from tomte.conversation import is_report
from tomte.core.clock import Clock
from tomte.errors import NotAllowedError, NotFoundError, Problem, TomteError
from tomte.language import FALLBACK, spoken_language
from tomte.llm.honesty import intent_of, may_answer
from tomte.lora.seeds import MAX_EXAMPLES, Example, usable_seeds
from tomte.memory import FULL_CONTEXT_TOKENS, MemoryReader, News
from tomte.night import Paper, Rules, Setting, paper_of, read_day
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database
from tomte.storage.values import StoredValue
from tomte.words import SENTENCE

SETTING = "tuning"
MAX_NAME_CHARS = 255


@dataclass(frozen=True)
class Tuned:
    """A model in Ollama that was trained on these `seeds`, which held the private matter of `owners`."""

    model: str
    replaces: str
    seeds: tuple[str, ...]
    owners: tuple[str, ...] = ()
    offered: bool = False


@dataclass(frozen=True)
class TunedModels:
    """The stored list of tuned models.

    Stored as JSON. It holds no words. `spoiled` are models that know what they no longer may.
    """

    latest: Tuned | None = None
    adopted: Tuned | None = None
    spoiled: tuple[str, ...] = ()
    earlier: tuple[Tuned, ...] = ()  # no longer on offer, but still in Ollama


@dataclass(frozen=True)
class _Verdict:
    model: str
    offered: bool


@dataclass
class Tuning:
    """The steps of `tomte lora`. They also work with no daemon, under the data folder's lock."""

    database: Database
    reader: MemoryReader
    clock: Clock
    teaching: Callable[[], Awaitable[frozenset[str]]]
    stand_ins: MutableMapping[str, str] = field(default_factory=dict)
    report: Callable[[str, Problem | None], None] = lambda _code, _problem: None
    in_use: frozenset[str] | None = None  # the names of the daemon's chat models
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def do(self, command: str, given: object) -> dict[str, Any]:
        """Carry out one step of `tomte lora`. Most answer with the models, without its seeds."""
        if command == "seeds":
            seeds = await asyncio.to_thread(usable_seeds, self.reader, await self.teaching(), _is_honest)
            return {"seeds": [asdict(seed) for seed in seeds]}
        if command == "papers":
            audiences = [None, *((person,) for person in sorted(await self.teaching()))]
            papers = [await asyncio.to_thread(self._paper, audience) for audience in audiences]
            return {"papers": [asdict(paper) for paper in papers if paper.questions]}
        try:
            models = await self._change(lambda models: self._after(models, command, given))
        except ProtocolError as error:
            raise TomteError.plain(f"{command}: {error}") from None
        shown = {"latest": models.latest, "adopted": models.adopted}
        return {
            name: tuned and {"model": tuned.model, "replaces": tuned.replaces, "offered": tuned.offered}
            for name, tuned in shown.items()
        } | {"spoiled": list(models.spoiled)}

    async def review(self) -> None:
        await self._change(lambda models: models)

    def _after(self, models: TunedModels, command: str, given: object) -> TunedModels:
        match command:
            case "status":
                return models
            case "register":
                tuned = replace(load(Tuned, given), offered=False)
                if len(tuned.seeds) > MAX_EXAMPLES or len(tuned.model + tuned.replaces) > MAX_NAME_CHARS:
                    raise TomteError.plain("the model's name or its list of seeds is too long")
                return replace(models, latest=tuned, earlier=_before(models, tuned))
            case "judge":
                verdict = load(_Verdict, given)
                if models.latest is None or models.latest.model != verdict.model:
                    raise NotFoundError.plain(
                        f"{verdict.model} was withdrawn or replaced while it was tested"
                    )
                return replace(models, latest=replace(models.latest, offered=verdict.offered))
            case "adopt":
                return replace(models, adopted=self._offer(models), spoiled=())
            case "revert":
                return replace(models, adopted=None, spoiled=())
        raise NotFoundError.plain("there is no such command")

    def _offer(self, models: TunedModels) -> Tuned:
        if (latest := models.latest) is None:
            raise NotFoundError.plain("no model is on offer: train one")
        if not latest.offered:
            raise NotAllowedError.plain(
                f"{latest.model} is not on offer: it has not passed `tomte lora check`"
            )
        if self.in_use is not None and latest.replaces not in self.in_use:
            raise TomteError.plain(
                f"{latest.model} replaces {latest.replaces}, which the daemon does not use"
            )
        return latest

    async def _change(self, change: Callable[[TunedModels], TunedModels]) -> TunedModels:
        async with self._changing:
            stored = await StoredValue(self.database, SETTING).get()
            before = load(TunedModels, json.loads(stored)) if stored else TunedModels()
            models = await self._sound(change(await self._sound(before)))
            if models != before:
                await StoredValue(self.database, SETTING).put(dumps(models))
            self.stand_ins.clear()
            if models.adopted:
                self.stand_ins[models.adopted.replaces] = models.adopted.model
            names = ", ".join(models.spoiled)
            self.report("tuning", Problem("tuned_model", models=names) if names else None)
            return models

    async def _sound(self, models: TunedModels) -> TunedModels:
        """Weights cannot forget, so a model goes as a whole."""
        for tuned in filter(None, dict.fromkeys((*models.earlier, models.latest, models.adopted))):
            remembered = await asyncio.to_thread(self.reader.items, tuned.seeds)
            if remembered.keys() != set(tuned.seeds) or not (await self.teaching()).issuperset(tuned.owners):
                models = TunedModels(
                    latest=None if models.latest == tuned else models.latest,
                    adopted=None if models.adopted == tuned else models.adopted,
                    spoiled=tuple(dict.fromkeys((*models.spoiled, tuned.model))),
                    earlier=tuple(other for other in models.earlier if other != tuned),
                )
        return models

    def _paper(self, audience: Audience) -> Paper:
        """Of the setting, only the time has a part in the test."""
        setting = Setting(self.clock(), ZoneInfo("UTC"), "en", "", FULL_CONTEXT_TOKENS)
        return paper_of(read_day(self.reader, setting, Rules(), audience, News((), (), (), 0), ()))


def _before(models: TunedModels, new: Tuned) -> tuple[Tuned, ...]:
    """A name can be used again only once its model has been deleted."""
    known = filter(None, (*models.earlier, models.adopted, models.latest))
    return tuple({tuned.model: tuned for tuned in known if tuned.model != new.model}.values())


def _is_honest(example: Example) -> bool:
    """An example holds no call of a tool, so one that tells of an action would teach a model to claim it."""
    answer, intent = example.output, intent_of(example.instruction, names_a_device=False)
    sayable = all(may_answer(sentence.strip(), intent) for sentence in SENTENCE.findall(answer))
    return sayable and not any(
        is_report(answer, tag) for tag in {FALLBACK, spoken_language(example.instruction, FALLBACK)}
    )
