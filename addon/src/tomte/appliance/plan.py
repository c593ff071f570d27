"""Which model serves each use, on which Ollama, and which of them are there already."""

from dataclasses import dataclass
from typing import get_args

from tomte.appliance.fitting import Choice
from tomte.appliance.layout import OWN_OLLAMA, Layout
from tomte.appliance.options import Options
from tomte.appliance.records import read_record, write_record
from tomte.protocol import ModelUse

USES: tuple[ModelUse, ...] = get_args(ModelUse)


@dataclass(frozen=True)
class Model:
    """A model and its server.

    `own` is whether the image's Ollama serves it. Only then does Tomte download it.
    """

    use: ModelUse
    name: str
    url: str
    own: bool


@dataclass(frozen=True)
class Plan:
    """The models and services that follow from the options and an accepted proposal."""

    layout: Layout
    options: Options
    own_url: str = OWN_OLLAMA

    @property
    def wanted(self) -> list[Model]:
        """A named model takes the place of a proposed one. A use with a wrong option has none."""
        options, models = self.options, []
        accepted = self._accepted() if options.propose_models else {}
        for use in USES:
            name = getattr(options, f"{use}_model") or accepted.get(use)
            replaced = use == "vision" and options.vision_folder
            if name and not replaced and (url := self.url(use)) and f"{use}_model" not in options.wrong:
                models.append(Model(use, name, url, own=url == self.own_url))
        return models

    @property
    def usable(self) -> list[Model]:
        """The daemon is told of a model only once it is there, and manages without until then."""
        downloaded = self.downloaded()
        return [model for model in self.wanted if not model.own or model.name in downloaded]

    @property
    def may_propose(self) -> bool:
        """Only to an owner who has said nothing about models."""
        about = ["ollama_url", *(f"{use}_{part}" for use in USES for part in ("model", "url"))]
        said = any(getattr(self.options, name) or name in self.options.wrong for name in about)
        return self.options.propose_models and not said

    @property
    def proposing(self) -> bool:
        return self.may_propose and not self._accepted()

    @property
    def own_ollama(self) -> bool:
        for_folder = self.options.vision_folder and self.url("vision") == self.own_url
        return bool(self.proposing or for_folder or any(model.own for model in self.wanted))

    @property
    def mistakes(self) -> list[str]:
        options, found = self.options, list(self.options.wrong.values())
        served = {model.use for model in self.wanted} | ({"vision"} if options.vision_folder else set())
        if options.vision_model and options.vision_folder:
            found.append("The option vision_model cannot be set beside vision_folder")
        if found:
            return found
        if options.ollama_url and not served:
            return ["The option ollama_url needs a model's name, such as in fast_model"]
        idle = (use for use in USES if getattr(options, f"{use}_url") and use not in served)
        return [f"The option {use}_url needs a model's name in {use}_model" for use in idle]

    def url(self, use: ModelUse) -> str | None:
        """None after a wrong address, for a model that was meant for another host may not fit this one."""
        for name in (f"{use}_url", "ollama_url"):
            if name in self.options.wrong:
                return None
            if url := getattr(self.options, name):
                return str(url)
        return self.own_url

    def accept(self, choice: Choice) -> None:
        write_record(self.layout.accepted, {"models": choice})

    def downloaded(self) -> set[str]:
        return set(read_record(self.layout.downloaded, _Stored).names)

    def keep_downloaded(self, names: set[str]) -> None:
        write_record(self.layout.downloaded, {"names": sorted(names)})

    def _accepted(self) -> dict[str, str]:
        return read_record(self.layout.accepted, _Stored).models or {}


@dataclass(frozen=True)
class _Stored:
    models: dict[str, str] | None = None
    names: tuple[str, ...] = ()
