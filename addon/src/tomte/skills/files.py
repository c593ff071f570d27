"""Skills on the disk. A folder is read whole into memory, and no link in it is ever followed."""

import os
import shutil
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tomte.errors import StorageError, TomteError
from tomte.protocol import MAX_SKILL_BYTES, MAX_SKILL_FILES
from tomte.skills.skill import NAME, Files, check_size


def read_folder(folder: Path, skipped: Collection[str] = ()) -> Files:
    files: dict[str, bytes] = {}
    size = folders = 0
    try:
        if folder.is_symlink() or not folder.is_dir():
            raise TomteError.plain(f"{folder} is not a folder")
        for top, inner, names, descriptor in os.fwalk(folder, onerror=_raise):
            inner[:] = [name for name in inner if name not in skipped]
            if (folders := folders + len(inner)) > MAX_SKILL_FILES:
                raise TomteError.plain(f"a skill may have {MAX_SKILL_FILES} folders")
            for name in (name for name in (*inner, *names) if name not in skipped):
                path = (Path(top) / name).relative_to(folder).as_posix()
                mode = os.lstat(name, dir_fd=descriptor).st_mode
                if stat.S_ISREG(mode):
                    files[path] = _read(name, descriptor)
                    check_size(len(files), size := size + len(files[path]))
                elif not stat.S_ISDIR(mode):
                    raise TomteError.plain(
                        f"{path!r} is a link or a device; a skill may hold only plain files"
                    )
    except OSError as error:
        raise TomteError("cannot_read", path=error.filename or folder, cause=error.strerror) from error
    return files


def _read(name: str, folder: int) -> bytes:
    with os.fdopen(os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder), "rb") as file:
        return file.read(MAX_SKILL_BYTES + 1) or b""


def _raise(error: OSError) -> None:
    raise error


@dataclass(frozen=True)
class SkillFiles:
    """Reads and writes the skills' folders. Its methods block."""

    path: Path

    def names(self) -> list[str]:
        return sorted(folder.name for folder in self.path.glob("*/") if NAME.fullmatch(folder.name))

    def read(self, name: str) -> Files:
        return read_folder(self.path / name)

    def write(self, name: str, files: Files) -> None:
        """The old version stays until the new one is whole."""
        with self._explained():
            _delete(new := self.path / ".new")
            for path, content in files.items():
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                with (new / path).open("xb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
            _delete(self.path / name)
            new.rename(self.path / name)

    def remove(self, name: str) -> None:
        with self._explained():
            _delete(self.path / name)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError.plain(f"cannot write to {self.path}: {error.strerror}") from error


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
