"""The skills that have been added, and which of them an admin has approved."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.protocol import (
    AddedSkill,
    AddSkill,
    ApproveSkill,
    ListSkills,
    ReadSkill,
    RemoveSkill,
    Request,
    RevokeSkill,
    SetSkillSecret,
    SkillFile,
    SkillList,
    SkillView,
    UnreadableSkill,
)
from tomte.skills.policy import Secret
from tomte.skills.ports import Ports
from tomte.skills.skill import NAME, Skill, read_skill

REQUESTS = (ListSkills, AddSkill, ReadSkill, ApproveSkill, RevokeSkill, RemoveSkill, SetSkillSecret)
MAX_SKILLS = 30
SECRET_CHARS = range(8, 4097)  # a shorter one could not be blanked out of answers without ruining them


class Library:
    """The installed skills. `on_withdrawn` is told the name of each skill that loses its approval."""

    def __init__(self, ports: Ports, on_withdrawn: Callable[[str], Awaitable[None]]) -> None:
        self._folders, self._store, self._on_withdrawn = ports.folders, ports.store, on_withdrawn
        self._lock = asyncio.Lock()
        self._offered: dict[str, str] | None = None

    async def offered(self) -> dict[str, str]:
        """The approved skills' descriptions, by name. Kept between turns: using one checks it again."""
        if self._offered is None:
            async with self._lock:
                offered = {}
                for name in sorted(await self._store.approvals()):
                    with suppress(TomteError):
                        offered[name] = (await self._approved(name)).description
                self._offered = offered
        return self._offered

    async def approved(self, name: str) -> Skill:
        async with self._lock:
            return await self._approved(name)

    async def secrets(self, skill: Skill) -> dict[str, tuple[str, Secret]]:
        """Those that the skill declares, and that were given for all the hosts that it now names."""
        kept = await self._store.secrets(skill.name)
        return {
            name: (kept[name][0], secret)
            for name, secret in skill.policy.secrets.items()
            if name in kept and set(secret.hosts) <= set(kept[name][1])
        }

    async def answer(self, request: Request) -> SkillList | AddedSkill | SkillFile:
        async with self._lock:
            if isinstance(request, ReadSkill):
                return {"text": (await self._as_shown(request.name, request.digest)).text(request.path)}
            if isinstance(request, AddSkill):
                return AddedSkill(name=await self._add(request), skills=await self._listed())
            await self._change(request)
            return SkillList(skills=await self._listed())

    async def _listed(self) -> list[SkillView | UnreadableSkill]:
        return [await self._described(name) for name in await self._names()]

    async def _change(self, request: Request) -> None:
        match request:
            case ApproveSkill(name=name, digest=digest):
                await self._as_shown(name, digest)
                await self._store.approve(name, digest)
                self._offered = None
            case RevokeSkill(name=name):
                await self._known(name)
                await self._withdraw(name)
            case RemoveSkill(name=name):
                await self._known(name)
                await self._withdraw(name)
                await self._store.remove(name)
                await asyncio.to_thread(self._folders.remove, name)
            case SetSkillSecret():
                await self._set_secret(request)

    async def _add(self, request: AddSkill) -> str:
        try:
            files = {path: base64.b64decode(text, validate=True) for path, text in request.files.items()}
        except ValueError:
            raise TomteError("skill_encoding") from None
        skill = await asyncio.to_thread(read_skill, files)
        if len({skill.name, *await asyncio.to_thread(self._folders.names)}) > MAX_SKILLS:
            raise TomteError("too_many_skills", most=MAX_SKILLS)
        await asyncio.to_thread(self._folders.write, skill.name, files)
        return skill.name

    async def _set_secret(self, request: SetSkillSecret) -> None:
        declared = (await self._as_shown(request.name, request.digest)).policy.secrets
        if request.secret not in declared:
            raise NotFoundError("no_secret", skill=request.name, secrets=", ".join(declared) or "-")
        value = request.value.strip()
        if value and not (len(value) in SECRET_CHARS and value.isascii() and value.isprintable()):
            raise TomteError("secret_length", least=SECRET_CHARS[0], most=SECRET_CHARS[-1])
        await self._store.keep_secret(request.name, request.secret, value, declared[request.secret].hosts)

    async def _names(self) -> list[str]:
        """Data outlasts a folder that is deleted by hand, and an import may bring it first."""
        return sorted({*await asyncio.to_thread(self._folders.names), *await self._store.holders()})

    async def _known(self, name: str) -> None:
        if name not in await self._names():
            raise NotFoundError("no_skill", skill=repr(name[:64]))

    async def _read(self, name: str) -> tuple[Skill, bool]:
        """The skill as it is on the disk now, and whether that is what was approved."""
        approved = (await self._store.approvals()).get(name) if NAME.fullmatch(name) else None
        try:
            if name not in await asyncio.to_thread(self._folders.names):
                await self._known(name)
                raise NotFoundError("skill_data_only", skill=name)
            skill = await asyncio.to_thread(lambda: read_skill(self._folders.read(name)))
            if skill.name != name:
                raise TomteError("skill_name", folder=name, skill=skill.name)
        except TomteError:
            if approved:
                await self._withdraw(name)
            raise
        if approved and approved != skill.digest:
            await self._withdraw(name)
        return skill, approved == skill.digest

    async def _approved(self, name: str) -> Skill:
        skill, approved = await self._read(name)
        if not approved:
            raise NotAllowedError("skill_unapproved", skill=name)
        return skill

    async def _as_shown(self, name: str, digest: str) -> Skill:
        skill, _ = await self._read(name)
        if skill.digest != digest:
            raise NotAllowedError("skill_changed", skill=name)
        return skill

    async def _withdraw(self, name: str) -> None:
        self._offered = None
        await self._store.approve(name, None)
        await self._on_withdrawn(name)

    async def _described(self, name: str) -> SkillView | UnreadableSkill:
        try:
            skill, approved = await self._read(name)
        except TomteError as error:
            return {"name": name, "approved": False, "problem": str(error)}
        policy, usable = skill.policy, await self.secrets(skill)
        return {
            "name": name,
            "approved": approved,
            "description": skill.description,
            "digest": skill.digest,
            "files": sorted(skill.files),
            "tools": [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.parameters,
                    "read_only": tool.read_only,
                }
                for tool in skill.tools
            ],
            "hosts": list(policy.hosts),
            "secrets": [
                {"name": key, "hosts": list(secret.hosts), "set": key in usable}
                for key, secret in policy.secrets.items()
            ],
            "signals": [gauge.name_in("en") for gauge in policy.signals.values()],
            "needs_shell": list(skill.shell),
        }
