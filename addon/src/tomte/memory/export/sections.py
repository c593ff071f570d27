"""The soul's habits and the skills' data, as import and export reach them."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from tomte.memory.export.records import SectionRecord

A = TypeVar("A", bound=SectionRecord)


class ExportSection(Protocol[A]):
    """The interface through which one type of record is exported and imported."""

    async def page(self, person: str | None, start: int) -> Sequence[A]:
        """A page of records.

        Some from this position on, or none at the end. A person's own or, with none, everyone's.
        """

    async def check(self, entries: Mapping[str, A]) -> None:
        """Refuse what could never be kept. Each is under the words that name its line."""

    async def add(self, entries: Sequence[A]) -> tuple[int, int]:
        """How many were new, and how many known. The rest gave way to what is there."""
