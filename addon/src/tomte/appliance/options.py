"""The add-on's options, or under Compose the TOMTE_* variables of the same names.

A wrong one is named and left out, so that Tomte still comes up to say so.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from yarl import URL

from tomte.llm.ollama.chat import CONTEXT_TOKENS

MIN_CONTEXT_TOKENS, MAX_CONTEXT_TOKENS = 2048, 262_144
MAX_CHARS = 500
MAX_JSON_CHARS = 64_000
MIN_PASSWORD_CHARS = 8  # Neo4j's own rule
_MODEL = re.compile(r"\w[\w.:/-]*", re.ASCII)
_SWITCH = {"true": True, "1": True, "false": False, "0": False}


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_CHARS or not value.isprintable():
        raise ValueError(f"one line of at most {MAX_CHARS} characters")
    return value


def _switch(value: object) -> bool:
    if (known := _SWITCH.get(str(value).lower())) is None:
        raise ValueError("true or false")
    return known


def _store(value: object) -> str:
    if value not in ("neo4j", "sqlite"):
        raise ValueError("neo4j or sqlite")
    return str(value)


def _model(value: object) -> str:
    if not _MODEL.fullmatch(name := _text(value).strip()):
        raise ValueError("a model's name, such as qwen3.5:4b")
    return name


def _tokens(value: object) -> int:
    if not re.fullmatch("[0-9]{1,6}", str(value)) or not (
        MIN_CONTEXT_TOKENS <= int(str(value)) <= MAX_CONTEXT_TOKENS
    ):
        raise ValueError(f"a whole number from {MIN_CONTEXT_TOKENS} to {MAX_CONTEXT_TOKENS}")
    return int(str(value))


def _password(value: object) -> str:
    if len(password := _text(value)) < MIN_PASSWORD_CHARS:
        raise ValueError(f"at least {MIN_PASSWORD_CHARS} characters long")
    return password


def _address(example: str, *schemes: str) -> Callable[[object], str]:
    def check(value: object) -> str:
        try:
            url = URL(text := _text(value).strip())
        except (ValueError, IndexError):  # yarl raises either
            url, text = URL(), ""
        if url.scheme not in schemes or not url.host or url.user or url.password or " " in text:
            raise ValueError(f"an address such as {example}, with no password in it")
        return text.rstrip("/")

    return check


def _as_json(value: object) -> str:
    """The daemon judges what is in it, but it gets there in a variable of the environment."""
    text = value if isinstance(value, str) else json.dumps(value)
    if len(text) > MAX_JSON_CHARS or not "".join(text.split()).isprintable():
        raise ValueError(f"JSON of at most {MAX_JSON_CHARS} characters")
    return text


_OLLAMA = _address("http://192.168.1.20:11434", "http", "https")
_BOLT = _address(
    "bolt://192.168.1.20:7687", *(f"{name}{tls}" for name in ("bolt", "neo4j") for tls in ("", "+s", "+ssc"))
)


def _option(check: Callable[[object], object], default: object = None) -> Any:
    return field(default=default, metadata={"check": check}, repr=False)


@dataclass(frozen=True)
class Options:
    """The add-on's validated options.

    `wrong` has a sentence for each option that was left out. None quotes a value: it may be secret.
    """

    propose_models: bool = _option(_switch, True)
    integrated_gpu: bool = _option(_switch, False)
    store: str = _option(_store, "neo4j")
    mqtt: bool = _option(_switch, False)
    fast_model: str | None = _option(_model)
    smart_model: str | None = _option(_model)
    vision_model: str | None = _option(_model)
    embed_model: str | None = _option(_model)
    vision_folder: str | None = _option(_text)
    context_tokens: int = _option(_tokens, CONTEXT_TOKENS)
    ollama_url: str | None = _option(_OLLAMA)
    fast_url: str | None = _option(_OLLAMA)
    smart_url: str | None = _option(_OLLAMA)
    vision_url: str | None = _option(_OLLAMA)
    embed_url: str | None = _option(_OLLAMA)
    bolt_password: str | None = _option(_password)
    neo4j_url: str | None = _option(_BOLT)
    neo4j_user: str | None = _option(_text)
    neo4j_password: str | None = _option(_text)
    mqtt_url: str | None = _option(_address("mqtt://192.168.1.20:1883", "mqtt", "mqtts"))
    mqtt_user: str | None = _option(_text)
    mqtt_password: str | None = _option(_text)
    mqtt_ca_file: str | None = _option(_text)
    mqtt_prefix: str | None = _option(_text)
    mqtt_frigate_topic: str | None = _option(_text)
    mqtt_signals: str | None = _option(_as_json)
    wrong: Mapping[str, str] = field(default_factory=dict)

    @property
    def own_neo4j(self) -> bool:
        return self.store == "neo4j" and not self.neo4j_url and "neo4j_url" not in self.wrong


CHECKS: dict[str, Callable[[object], Any]] = {
    option.name: option.metadata["check"] for option in fields(Options) if option.metadata
}


def read_options(file: Path, environment: Mapping[str, str]) -> Options:
    try:
        given = dict(json.loads(file.read_bytes()))
    except FileNotFoundError:
        given = {name: environment.get(f"TOMTE_{name.upper()}") for name in CHECKS}
    except (ValueError, TypeError, RecursionError):
        # With no way to know what was meant, nothing is started or downloaded.
        return Options(propose_models=False, store="sqlite", wrong={"": f"{file} holds no JSON object"})
    values, wrong = {}, {}
    for name, check in CHECKS.items():
        if given.get(name) in (None, "", []):
            continue
        try:
            values[name] = check(given[name])
        except ValueError as error:
            wrong[name] = f"The option {name} must be {error}"
    return Options(**values, wrong=wrong)
