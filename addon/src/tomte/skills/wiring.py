"""Wire up the skills' folders, tables, sandbox and HTTP."""

from pathlib import Path

from tomte.skills.files import SkillFiles
from tomte.skills.ports import Ports
from tomte.skills.sandbox import execute
from tomte.skills.store import SkillStore
from tomte.skills.web import fetch
from tomte.storage.database import Database


def ports(data_folder: Path, database: Database) -> Ports:
    return Ports(SkillFiles(data_folder / "skills"), SkillStore(database), execute, fetch)
