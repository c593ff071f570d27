"""The daemon's settings. Each is a flag of `tomte serve`, a TOMTE_* variable and an option of the add-on.

A new one takes a field here, and a line in addon/config.yaml with its texts. The description is its help.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from yarl import URL

from tomte.errors import TomteError
from tomte.llm.chat import CONTEXT_TOKENS, MIN_CONTEXT_TOKENS
from tomte.llm.connecting import base_url, is_ollama
from tomte.llm.models import ModelRole, ToolCalling
from tomte.protocol import DEFAULT_PORT, ModelUse

MQTT_PREFIX = "tomte"
CHAT_ROLES: tuple[ModelRole, ...] = ("fast", "smart")
_USES: tuple[ModelUse, ...] = (*CHAT_ROLES, "vision", "embed")
_ELSEWHERE = "The server of the {} model, if it is not the one at --ollama-url."
_SECRET = "Other users see a flag: prefer the variable."
_OWN_KEY = "The key of the {} model's own server. " + _SECRET
KEY = re.compile(r"[!-~]+")
KEY_NAMES = ("api_key", *(f"{use}_api_key" for use in _USES))


class Settings(BaseModel):
    """What the daemon is told at its start. With nothing set, it contacts nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True)

    data: Path | None = Field(default=None, description="The folder that holds all that Tomte knows.")
    host: str = Field(
        default="127.0.0.1", description="The address to listen on. Beyond loopback, it speaks TLS."
    )
    port: int = Field(default=DEFAULT_PORT, ge=0, le=65535, description="0 picks a free one.")

    ollama_url: str | None = Field(
        default=None, description="Ollama's address, or that of an OpenAI-compatible server, ending in /v1."
    )
    api_key: str | None = Field(default=None, description=f"If that server wants a key. {_SECRET}")
    fast_model: str | None = Field(default=None, description="Is asked first.")
    smart_model: str | None = Field(default=None, description="Retries, and works in the background.")
    context_tokens: int = Field(
        default=CONTEXT_TOKENS,
        ge=MIN_CONTEXT_TOKENS,
        description="The models' context. Prompts shrink to fit.",
    )
    tool_calling: ToolCalling = Field(
        default="auto", description="With auto, only a model that has passed a trial calls tools freely."
    )
    embed_model: str | None = Field(default=None, description="Finds by meaning, not by keywords alone.")

    neo4j_url: str | None = Field(default=None, description="Without it, SQLite holds the graph.")
    neo4j_user: str | None = Field(default=None, description="By default, neo4j.")
    neo4j_password: str | None = Field(default=None, description=_SECRET)

    vision_model: str | None = Field(default=None, description="Looks at pictures.")
    vision_folder: Path | None = Field(
        default=None, description="Holds a GGUF and its mmproj, in place of --vision-model."
    )
    fast_url: str | None = Field(default=None, description=_ELSEWHERE.format("fast"))
    smart_url: str | None = Field(default=None, description=_ELSEWHERE.format("smart"))
    vision_url: str | None = Field(default=None, description=_ELSEWHERE.format("vision"))
    embed_url: str | None = Field(default=None, description=_ELSEWHERE.format("embedding"))
    fast_api_key: str | None = Field(default=None, description=_OWN_KEY.format("fast"))
    smart_api_key: str | None = Field(default=None, description=_OWN_KEY.format("smart"))
    vision_api_key: str | None = Field(default=None, description=_OWN_KEY.format("vision"))
    embed_api_key: str | None = Field(default=None, description=_OWN_KEY.format("embedding"))

    mqtt_url: str | None = Field(default=None, description="A broker, as mqtt://host or mqtts://host.")
    mqtt_user: str | None = Field(default=None, description="The broker's login.")
    mqtt_password: str | None = Field(default=None, description=_SECRET)
    mqtt_ca_file: Path | None = Field(default=None, description="Trust this authority, not the system's.")
    mqtt_prefix: str = Field(default=MQTT_PREFIX, description="Begins each of Tomte's topics.")
    mqtt_signals: str | None = Field(default=None, description="A JSON list of topics to watch.")
    mqtt_frigate_topic: str | None = Field(default=None, description="Usually frigate/reviews.")

    def __repr_args__(self) -> Iterable[tuple[str, Any]]:
        """No value is shown, as even an address may hold a password."""
        return ()

    @property
    def models(self) -> dict[ModelUse, str]:
        """The model of each use that has one."""
        named = {use: name for use in _USES if (name := getattr(self, f"{use}_model"))}
        return named | {"vision": str(self.vision_folder)} if self.vision_folder else named

    def model_url(self, use: ModelUse) -> str:
        return (getattr(self, f"{use}_url") or self.ollama_url or "").rstrip("/")

    def model_key(self, use: ModelUse) -> str | None:
        """A key goes to the server that it was given for, and to no other."""
        url = self.model_url(use)
        keys = [getattr(self, f"{each}_api_key") for each in (use, *_USES) if self.model_url(each) == url]
        if url == (self.ollama_url or "").rstrip("/"):
            keys.insert(1, self.api_key)
        return next((str(key).strip() for key in keys if key), None) if url else None

    def check_models(self) -> None:
        """Refuse models that could not be reached. No validator, as the add-on fills in servers later."""
        for name in (f"{server}_url" for server in ("ollama", *_USES)):
            if url := getattr(self, name):
                _check_url(flag(name), url)
        for name in KEY_NAMES:
            if (key := getattr(self, name)) and not KEY.fullmatch(key.strip()):
                raise TomteError.plain(f"{flag(name)} must be one word, in ASCII")
        if self.api_key and not self.ollama_url:
            raise TomteError.plain(
                "--api-key is for --ollama-url; another server's is such as --fast-api-key"
            )
        if self.vision_folder and self.vision_model:
            raise TomteError.plain("give either --vision-model or --vision-folder")
        if not all(map(self.model_url, self.models)):
            raise TomteError.plain("a model needs --ollama-url")
        if self.vision_folder and not is_ollama(self.model_url("vision")):
            raise TomteError.plain("--vision-folder needs Ollama; on another server, give --vision-model")
        if any(self.model_key(use) and "@" in URL(self.model_url(use)).raw_authority for use in _USES):
            raise TomteError.plain("give a server either a key or a login in its address")


def _check_url(name: str, url: str) -> None:
    if not url.startswith(("http://", "https://")):
        raise TomteError.plain(f"{name} must start with http:// or https://")
    try:
        parsed = URL(base_url(url))
    except (ValueError, IndexError):  # yarl raises either
        parsed = URL()
    if not parsed.host or parsed.query_string or parsed.fragment:
        raise TomteError.plain(f"{name} must be an address such as http://localhost:8080/v1, with no query")


def load_settings(values: Mapping[str, object]) -> Settings:
    """A wrong value is named in one line, and never quoted."""
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{flag(str(name))}: " for name in first["loc"][:1])
        raise TomteError.plain(place + first["msg"]) from None


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable(name: str) -> str:
    return f"TOMTE_{name.upper()}"
