"""Whether a tuned model is offered: it must do at least as well as the one in use, on every part."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tomte.cli.lora_access import TuningAccess
from tomte.doctor.trial import try_model
from tomte.errors import TomteError
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.trial import OnTrial
from tomte.night.exam import Paper, sit
from tomte.night.prompt import Dreamer
from tomte.protocol import load

REGENERATION = "regeneration"


@dataclass(frozen=True)
class Part:
    """How many of its cases each model passed."""

    name: str
    of: int
    in_use: int
    tuned: int


def objection(parts: Sequence[Part]) -> str | None:
    if worse := [part.name.replace("_", " ") for part in parts if part.tuned < part.in_use]:
        return f"it does worse at {', '.join(worse)}"
    if not any(part.name == REGENERATION and part.of for part in parts):
        return "the regeneration test has no decisions yet; check again after Tomte has answered from memory"
    return None


async def check(
    home: TuningAccess, server: OllamaServer, context_tokens: int, doing: Callable[[str], None]
) -> dict[str, Any]:
    """Test the latest tuned model, and store the verdict. Raises `ModelError` if a model does not run."""
    tuned = await home.do("status")
    if (latest := tuned["latest"]) is None:
        raise TomteError.plain("there is no tuned model to check: train one")
    model, adopted = latest["model"], tuned["adopted"]
    earlier = adopted and adopted["replaces"] == latest["replaces"] and adopted["model"] != model
    rival = adopted["model"] if earlier else latest["replaces"]
    papers = [load(Paper, paper) for paper in (await home.do("papers"))["papers"]]

    async def marks(name: str) -> dict[str, tuple[int, int]]:
        trial = await try_model(server, name, ["fast"], context_tokens, doing)
        doing(f"{name}: the regeneration test")
        examinee = Dreamer(OnTrial(server, name, context_tokens))
        reproduced = [agrees for paper in papers for agrees in await sit(paper, examinee)]
        return {
            REGENERATION: (sum(reproduced), len(reproduced)),
            "format": (int(trial.format_holds), 1),
            **{str(group): score for group, score in trial.groups.items()},
        }

    theirs, ours = await marks(rival), await marks(model)
    parts = [Part(name, of, passed, ours[name][0]) for name, (passed, of) in theirs.items()]
    why_not = objection(parts)
    await home.do("judge", {"model": model, "offered": why_not is None})
    return {
        "model": model,
        "compared_with": rival,
        "parts": [asdict(part) for part in parts],
        "offered": why_not is None,
        "objection": why_not,
    }
