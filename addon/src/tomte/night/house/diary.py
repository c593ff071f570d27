"""What a journal has said so far, so that it does not repeat itself."""

from dataclasses import dataclass, field

KEPT_DAYS = 60


@dataclass(frozen=True)
class Diary:
    """One audience's. It is stored as JSON, and holds keys but no words. A day is a date's ordinal."""

    until: float = 0.0  # the house's days are told up to this time
    told: dict[str, int] = field(default_factory=dict)  # the last day of each fact, thing and line
    theories: tuple[str, ...] = ()
    surprises: dict[str, int] = field(default_factory=dict)  # how often each thing has made the news
    skies: tuple[str, ...] = ()  # all that it has told of

    def days_since(self, key: str, day: int) -> int:
        """A day that lies ahead was dated by a wrong clock."""
        last = self.told.get(key, 0)
        return min(day - last, KEPT_DAYS) if last <= day else KEPT_DAYS
