"""A skill, read from the bytes of its files. The bytes that are hashed are the bytes that run."""

import hashlib
import keyword
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tomte.errors import NotFoundError, TomteError
from tomte.protocol import MAX_SKILL_BYTES, MAX_SKILL_FILES
from tomte.skills.bounded_json import from_json
from tomte.skills.front_matter import MAX_HEAD_CHARS, split
from tomte.skills.policy import Policy, read_policy, strictly
from tomte.skills.schema import check_schema

MANIFEST, POLICY, TOOLS, CODE = "SKILL.md", "policy.json", "tools.json", "tools.py"
MAX_DEPTH = 6
MAX_TOOLS = 12
MAX_DESCRIPTION_CHARS = 1024
NAME = re.compile(r"(?=.{1,64}\Z)[a-z0-9]+(-[a-z0-9]+)*")

_SHELL_BLOCK = re.compile(r"^[ \t]*```[ \t]*(bash|sh|shell|zsh|console|powershell)\b", re.MULTILINE | re.I)
_PROGRAM = re.compile(r"^scripts/(?!\.)|\.(sh|bash|zsh|ps1|bat|py|js|mjs|ts|rb)$")
_IMPORTS_TOMTE = re.compile(rb"^(import|from) tomte\b", re.MULTILINE)

Files = Mapping[str, bytes]


@dataclass(frozen=True)
class SkillTool:
    """A function of tools.py. One that is `read_only` can change nothing, so a question may use it."""

    name: str
    description: str
    parameters: dict[str, Any] = field(default_factory=lambda: {"type": "object", "properties": {}})
    read_only: bool = False


@dataclass(frozen=True)
class Skill:
    """A parsed skill. `shell` names the files that expect a shell, which Tomte does not have."""

    name: str
    description: str
    instructions: str
    tools: tuple[SkillTool, ...]
    policy: Policy
    shell: tuple[str, ...]
    digest: str
    files: Files = field(repr=False)

    def tool(self, name: str) -> SkillTool:
        if found := next((tool for tool in self.tools if tool.name == name), None):
            return found
        names = ", ".join(tool.name for tool in self.tools) or "none"
        raise NotFoundError.plain(f"{self.name} has no tool {name[:64]!r}. Its tools are: {names}")

    def text(self, path: str) -> str:
        return text_of(self.files, path)


def read_skill(files: Files) -> Skill:
    check_size(len(files), sum(map(len, files.values())))
    for path in files:
        _check_path(path, files)
    head, instructions = split(_manifest(files))
    name, description = head.get("name"), head.get("description")
    if not isinstance(name, str) or not NAME.fullmatch(name):
        raise TomteError.plain(
            f"{MANIFEST}: name must be 1 to 64 lower-case letters, digits and single hyphens"
        )
    if not isinstance(description, str) or not 0 < len(description.strip()) <= MAX_DESCRIPTION_CHARS:
        raise TomteError.plain(f"{MANIFEST}: description must have 1 to {MAX_DESCRIPTION_CHARS} characters")
    if TOOLS not in files and _IMPORTS_TOMTE.search(files.get(CODE, b"")):
        raise TomteError.plain(f"{CODE} needs a {TOOLS} that lists its tools")
    tools = _tools(files) if TOOLS in files else ()
    policy = read_policy(_json(files, POLICY)) if POLICY in files else Policy()
    shell = [path for path in sorted(files) if _PROGRAM.search(path) and not (tools and path == CODE)]
    allowed = head.get("allowed-tools")
    wanted = [tool for tool in (allowed if isinstance(allowed, list) else [allowed]) if isinstance(tool, str)]
    if _SHELL_BLOCK.search(instructions) or re.search(r"\b(bash|shell)\b", " ".join(wanted), re.I):
        shell.insert(0, MANIFEST)
    description = " ".join(description.split())
    return Skill(name, description, instructions, tools, policy, tuple(shell), digest_of(files), files)


def digest_of(files: Files) -> str:
    """SHA-256 of what `sha256sum` prints for the files, in the order of their paths."""
    lines = (f"{hashlib.sha256(files[path]).hexdigest()}  {path}\n" for path in sorted(files))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def check_size(count: int, size: int) -> None:
    if count > MAX_SKILL_FILES or size > MAX_SKILL_BYTES:
        raise TomteError("skill_too_large", files=MAX_SKILL_FILES, size=MAX_SKILL_BYTES // 2**20)


def text_of(files: Files, path: str) -> str:
    if path not in files:
        raise NotFoundError("skill_no_file", path=repr(path[:200]))
    try:
        return files[path].decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise TomteError.plain(f"{path} is not UTF-8 text") from None


def _check_path(path: str, files: Files) -> None:
    parts = path.split("/")
    sound = path.isprintable() and "\\" not in path and len(path.encode()) <= 200
    if not sound or len(parts) > MAX_DEPTH or any(part in ("", ".", "..") for part in parts):
        raise TomteError.plain(
            f"{path[:200]!r} must be a plain path inside the skill, at most {MAX_DEPTH} deep"
        )
    if any("/".join(parts[:length]) in files for length in range(1, len(parts))):
        raise TomteError.plain(f"{path} lies under a file")


def _manifest(files: Files) -> str:
    near = sorted(path for path in files if path.rpartition("/")[2].lower() == MANIFEST.lower())
    if near and MANIFEST not in files:
        raise TomteError("skill_no_manifest", path=repr(MANIFEST), near=repr(near[0]))
    return text_of(files, MANIFEST)


def _json(files: Files, path: str) -> Any:
    return from_json(text_of(files, path), MAX_HEAD_CHARS, path)


def _tools(files: Files) -> tuple[SkillTool, ...]:
    raw = _json(files, TOOLS)
    if not isinstance(raw, list) or len(raw) > MAX_TOOLS:
        raise TomteError.plain(f"{TOOLS} must be a list of at most {MAX_TOOLS} tools")
    tools = [strictly(SkillTool, entry, f"{TOOLS}: tool {number}") for number, entry in enumerate(raw, 1)]
    code = text_of(files, CODE)
    for tool in tools:
        place = f"{TOOLS}: {tool.name[:64]}"
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", tool.name) or keyword.iskeyword(tool.name):
            raise TomteError.plain(f"{place} must be a function's name, in lower case")
        if [other.name for other in tools].count(tool.name) > 1:
            raise TomteError.plain(f"{place} is listed twice")
        if not re.search(rf"^def {tool.name}\(", code, re.MULTILINE):
            raise TomteError.plain(f"{place} has no `def {tool.name}(` in {CODE}")
        check_schema(tool.parameters, f"{place}.parameters")
        if tool.parameters["type"] != "object":
            raise TomteError.plain(f"{place}.parameters must be of the type object")
    return tuple(tools)
