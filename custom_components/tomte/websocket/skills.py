"""The commands of the skills view."""

from functools import partial

from .. import protocol
from .relay import relay

_SECONDS = 60  # each answer reads and hashes every skill
_changing = partial(relay, changes=("skills",), seconds=_SECONDS)

COMMANDS = (
    relay("skills/list", protocol.ListSkills, seconds=_SECONDS),
    relay("skills/read", protocol.ReadSkill, "name", "digest", "path"),
    _changing("skills/add", protocol.AddSkill, "files"),
    _changing("skills/approve", protocol.ApproveSkill, "name", "digest"),
    _changing("skills/revoke", protocol.RevokeSkill, "name"),
    _changing("skills/remove", protocol.RemoveSkill, "name"),
    _changing("skills/secret", protocol.SetSkillSecret, "name", "digest", "secret", "value"),
)
