"""Options that several commands share. Those of the daemon's settings are made from `Settings`."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from tomte.settings import Settings, load_settings, variable

Command = Callable[..., None]

MEMORY_SETTINGS = (
    "ollama_url",
    "api_key",
    "embed_url",
    "embed_api_key",
    "embed_model",
    "neo4j_url",
    "neo4j_user",
    "neo4j_password",
)


def option(name: str) -> Any:
    """The option of one setting, with its variable, help and range."""
    field = Settings.model_fields[name]
    limits = {
        limit: getattr(rule, bound)
        for rule in field.metadata
        for limit, bound in (("min", "ge"), ("max", "le"))
        if hasattr(rule, bound)
    }
    return typer.Option(envvar=variable(name), help=field.description, **limits)


Data = Annotated[Path, option("data")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Give a command the options of these settings, in place of its parameter `settings`.

    One that the command declares itself keeps that declaration, and reaches `settings` too.
    """

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = {name: parameter for name, parameter in signature.parameters.items() if name != "settings"}

        @wraps(command)
        def with_options(**given: Any) -> None:
            settings = load_settings({name: given[name] for name in names})
            command(**{name: given[name] for name in own}, settings=settings)

        added = [_parameter(name) for name in Settings.model_fields if name in names and name not in own]
        with_options.__dict__["__signature__"] = signature.replace(parameters=[*own.values(), *added])
        return with_options

    return decorate


def _parameter(name: str) -> inspect.Parameter:
    field = Settings.model_fields[name]
    annotation = Annotated[field.annotation, option(name)]  # type: ignore[name-defined]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=field.default, annotation=annotation
    )
