"""`tomte skill`: add, approve, run and remove skills."""

import asyncio
import base64
import getpass
import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from tomte.cli import memory_access
from tomte.cli.memory import no_such_person
from tomte.cli.options import AsJson, Data
from tomte.cli.skill_access import opened
from tomte.errors import NotFoundError, TomteError
from tomte.protocol import (
    SKILL_LITTER,
    AddSkill,
    ApproveSkill,
    ListSkills,
    RemoveSkill,
    Request,
    RevokeSkill,
    SetSkillSecret,
)
from tomte.settings import Settings
from tomte.skills.bounded_json import from_json
from tomte.skills.files import read_folder
from tomte.skills.service import MAX_ARGUMENT_CHARS, Use
from tomte.skills.skill import read_skill
from tomte.storage.data_folder import DataFolder

Name = Annotated[str, typer.Argument(help="The skill's name.")]

app = typer.Typer(no_args_is_help=True, help="Add, approve, run and remove skills.")


@app.command()
def add(
    folder: Annotated[Path, typer.Argument(help="A folder with a SKILL.md.")],
    data: Data,
    as_json: AsJson = False,
) -> None:
    """Copy a skill into the data folder. It does nothing until it is approved."""
    files = read_folder(folder.resolve(), SKILL_LITTER)
    try:
        name = read_skill(files).name
    except TomteError as error:
        raise TomteError.plain(f"{folder}: {error}") from None
    encoded = {path: base64.b64encode(content).decode() for path, content in files.items()}
    _show(_named(_ask(DataFolder(data), AddSkill(files=encoded)), name), as_json)


@app.command("list")
def list_skills(data: Data, as_json: AsJson = False) -> None:
    """Show each skill, and all that it may reach."""
    skills = _ask(_existing(data), ListSkills())
    lines = [line for skill in skills for line in _lines(skill)] or ["There are no skills."]
    _print(*([json.dumps({"skills": skills})] if as_json else lines))


@app.command()
def approve(
    name: Name,
    data: Data,
    digest: Annotated[str | None, typer.Option(help="Only if its files still have this hash.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let a skill run, for as long as none of its files changes."""
    request = ApproveSkill(name=name, digest=digest or _digest(data, name))
    _show(_named(_ask(_existing(data), request), name), as_json)


@app.command()
def revoke(name: Name, data: Data) -> None:
    """Withdraw a skill's approval, and keep its data."""
    _show(_named(_ask(_existing(data), RevokeSkill(name=name)), name), as_json=False)


@app.command()
def remove(name: Name, data: Data) -> None:
    """Delete a skill, with its secrets and everyone's data."""
    _ask(_existing(data), RemoveSkill(name=name))
    _print(f"Removed {name}.")


@app.command("secret")
def set_secret(
    name: Name, secret: Annotated[str, typer.Argument(help="As policy.json calls it.")], data: Data
) -> None:
    """Set a secret from standard input. An empty one deletes it."""
    digest = _digest(data, name)
    value = getpass.getpass(f"{secret}: ") if sys.stdin.isatty() else sys.stdin.read()
    request = SetSkillSecret(name=name, digest=digest, secret=secret, value=value)
    _show(_named(_ask(_existing(data), request), name), as_json=False)


@app.command()
def run(
    name: Name,
    tool: Annotated[str, typer.Argument(help="One of its tools.")],
    data: Data,
    arguments: Annotated[str, typer.Argument(metavar="JSON", help="The tool's input.")] = "{}",
    person: Annotated[str | None, typer.Option("--as", help="Without it, the household's data.")] = None,
    _as_json: Annotated[bool, typer.Option("--json", help="The result is JSON in any case.")] = False,
) -> None:
    """Call one tool of an approved skill, and print its result."""
    given = from_json(arguments, MAX_ARGUMENT_CHARS, "the input")
    if not isinstance(given, dict):
        raise TomteError.plain("the input must be a JSON object")
    if person is not None and not (person and person.isprintable()):
        raise TomteError.plain("--as needs a person's id")

    async def work() -> Any:
        if person is not None:
            await _check_person(_existing(data), person)
        async with opened(_existing(data)) as skills:
            return await skills.run(Use(name, tool, given, person))

    text = json.dumps(result := asyncio.run(work()), ensure_ascii=False)
    _print(text if text.isprintable() else json.dumps(result))


async def _check_person(folder: DataFolder, person: str) -> None:
    """Nobody could see or erase what is stored under a mistyped id. In a trial folder, any id will do."""
    async with memory_access.opened(folder, Settings()) as memory:
        people = await memory.people()
    if not people:
        memory_access.warn(no_such_person(person, people))
    elif person not in people:
        raise NotFoundError.plain(no_such_person(person, people))


def _ask(folder: DataFolder, request: Request) -> list[dict[str, Any]]:
    async def work() -> list[dict[str, Any]]:
        async with opened(folder) as skills:
            answer: Mapping[str, Any] = await skills.answer(replace(request, admin=True))
            return list(answer["skills"])

    return asyncio.run(work())


def _existing(data: Path) -> DataFolder:
    folder = DataFolder(data)
    if not folder.database.exists():
        raise TomteError.plain(f"there are no skills in {data}")
    return folder


def _named(skills: list[dict[str, Any]], name: str) -> dict[str, Any]:
    if found := next((skill for skill in skills if skill["name"] == name), None):
        return found
    raise NotFoundError("no_skill", skill=repr(name))


def _digest(data: Path, name: str) -> str:
    skill = _named(_ask(_existing(data), ListSkills()), name)
    if "problem" in skill:
        raise TomteError.plain(f"{name}: {skill['problem']}")
    return str(skill["digest"])


def _show(skill: dict[str, Any], as_json: bool) -> None:
    _print(*([json.dumps(skill)] if as_json else _lines(skill)))


def _lines(skill: dict[str, Any]) -> Iterator[str]:
    yield f"{skill['name']}: {'approved' if skill['approved'] else 'not approved'}"
    yield f"  {skill.get('problem') or skill['description']}"
    if "problem" in skill:
        return
    secrets = [
        f"{secret['name']} for {' and '.join(secret['hosts'])} ({'set' if secret['set'] else 'not set'})"
        for secret in skill["secrets"]
    ]
    tools = [tool["name"] for tool in skill["tools"]]
    rows = {"Tools": tools, "Hosts": skill["hosts"], "Secrets": secrets, "Signals": skill["signals"]}
    yield from (f"  {label + ':':9}{', '.join(entries) or 'none'}" for label, entries in rows.items())
    yield f"  Hash:    {skill['digest']}"
    if files := ", ".join(skill["needs_shell"]):
        yield f"  It needs a shell, which Tomte does not have. The commands in these will not run: {files}"


def _print(*lines: str) -> None:
    """In UTF-8 whatever the locale, and with nothing by which a skill could steer the terminal."""
    for line in lines:
        sys.stdout.buffer.write("".join(c if c.isprintable() else " " for c in line).encode() + b"\n")
