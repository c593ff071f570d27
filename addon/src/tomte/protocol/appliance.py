"""The models of the add-on: which it proposes, how far a download is, and how well each runs."""

from dataclasses import dataclass
from typing import Literal

from .wire import Message, Request

ModelUse = Literal["embed", "fast", "smart", "vision"]


@dataclass(frozen=True)
class ModelProposal:
    """What fits the host, beside the room that it has. With no `models`, nothing fits.

    `replaces` is the model in use, if these are proposed because that is too slow for conversation.
    """

    models: tuple[str, ...]
    download_gb: float
    memory_gb: float
    disk_gb: float
    replaces: str | None = None


@dataclass(frozen=True)
class ModelDownload:
    """The model that is being fetched, and its share from 0 to 1."""

    model: str
    share: float


@dataclass(frozen=True)
class ModelInUse:
    """The figures are None until they have been measured."""

    use: ModelUse
    model: str
    gpu_share: float | None = None
    tokens_per_second: float | None = None


@dataclass(frozen=True, kw_only=True)
class ModelReport(Message):
    """It replaces the last one. Only a daemon in the add-on's image sends it."""

    proposal: ModelProposal | None = None
    download: ModelDownload | None = None
    models: tuple[ModelInUse, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AcceptModels(Request):
    """An admin agrees to download the models that were shown."""

    access = "admin"
    refusal = "models_admin"

    models: tuple[str, ...]
