"""The add-on's options, or under Compose the TOMTE_* variables of the same names.

A wrong one is named and left out, so that Tomte still comes up to say so.
"""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal

from pydantic import ValidationError, ValidationInfo, field_validator
from yarl import URL

from tomte.llm.chat import MIN_CONTEXT_TOKENS
from tomte.settings import KEY, KEY_NAMES, Settings, variable

MAX_CONTEXT_TOKENS = 262_144
MAX_CHARS = 500
MAX_JSON_CHARS = 64_000
MIN_PASSWORD_CHARS = 8  # Neo4j's own rule
_MODEL = re.compile(r"[\w/][\w.:/@+-]*", re.ASCII)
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


def _key(value: object) -> str:
    if not KEY.fullmatch(key := _text(value).strip()):
        raise ValueError("one word, in ASCII")
    return key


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
    """The daemon judges what is in it, but a command gets it in a variable of the environment."""
    text = value if isinstance(value, str) else json.dumps(value)
    if len(text) > MAX_JSON_CHARS or not "".join(text.split()).isprintable():
        raise ValueError(f"JSON of at most {MAX_JSON_CHARS} characters")
    return text


_OLLAMA = _address("http://192.168.1.20:11434", "http", "https")
_BOLT = _address(
    "bolt://192.168.1.20:7687", *(f"{name}{tls}" for name in ("bolt", "neo4j") for tls in ("", "+s", "+ssc"))
)


# Stricter than the command line, so that one wrong option can be left out and the others kept.
_CHECKS: dict[str, Callable[[object], object]] = {
    **dict.fromkeys(("propose_models", "integrated_gpu", "mqtt"), _switch),
    **dict.fromkeys(("fast_model", "smart_model", "vision_model", "embed_model"), _model),
    **dict.fromkeys(("ollama_url", "fast_url", "smart_url", "vision_url", "embed_url"), _OLLAMA),
    **dict.fromkeys(KEY_NAMES, _key),
    "store": _store,
    "context_tokens": _tokens,
    "bolt_password": _password,
    "neo4j_url": _BOLT,
    "mqtt_url": _address("mqtt://192.168.1.20:1883", "mqtt", "mqtts"),
    "mqtt_signals": _as_json,
}


class Options(Settings):
    """The daemon's settings as the owner gave them, and the options that only the add-on has.

    `wrong` has a sentence for each option that was left out. None quotes a value: it may be secret.
    """

    propose_models: bool = True
    integrated_gpu: bool = False
    store: Literal["neo4j", "sqlite"] = "neo4j"
    mqtt: bool = False
    bolt_password: str | None = None
    wrong: Mapping[str, str] = {}

    @field_validator("*", mode="before")
    @classmethod
    def _check(cls, value: object, info: ValidationInfo) -> object:
        """An option with no check of its own is one line of text, or else what its field says."""
        name = str(info.field_name)
        if name in _CHECKS:
            return _CHECKS[name](value)
        is_text = cls.model_fields[name].annotation in (str, str | None, Path | None)
        return _text(value) if is_text else value

    @property
    def own_neo4j(self) -> bool:
        return self.store == "neo4j" and not self.neo4j_url and "neo4j_url" not in self.wrong

    @property
    def supervisors_broker(self) -> bool:
        """Whether the option `mqtt` asks for it, and no other is named."""
        return self.mqtt and not self.mqtt_url and self.wrong.keys().isdisjoint(MQTT)


OPTION_NAMES = tuple(name for name in Options.model_fields if name not in ("data", "host", "port", "wrong"))
MQTT = tuple(name for name in OPTION_NAMES if name.startswith("mqtt_"))


def read_options(file: Path, environment: Mapping[str, str]) -> Options:
    try:
        given = dict(json.loads(file.read_bytes()))
    except FileNotFoundError:
        given = {name: environment.get(variable(name)) for name in OPTION_NAMES}
    except (ValueError, TypeError, RecursionError):
        # With no way to know what was meant, nothing is started or downloaded.
        return Options(propose_models=False, store="sqlite", wrong={"": f"{file} holds no JSON object"})
    values = {name: given[name] for name in OPTION_NAMES if given.get(name) not in (None, "", [])}
    try:
        return Options.model_validate(values)
    except ValidationError as error:
        wrong = _mistakes(error)
    right = {name: value for name, value in values.items() if name not in wrong}
    return Options.model_validate(right | {"wrong": wrong})


def _mistakes(error: ValidationError) -> dict[str, str]:
    """A check of ours says what the option must be. Pydantic's own words serve for any other."""
    found = {}
    for mistake in error.errors():
        name = str(mistake["loc"][0])
        must_be = mistake["type"] == "value_error"
        cause = f"must be {mistake['ctx']['error']}" if must_be else f"is wrong: {mistake['msg']}"
        found[name] = f"The option {name} {cause}"
    return found
