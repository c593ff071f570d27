"""What is usual for one entity: how long it stays open or on, when, and how often it is heard from."""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from tomte.home.times import DAY, MINUTE

MEMORY = 28 * DAY
SHORTEST_SPAN = MINUTE  # nothing shorter is ever worth a word, and a fridge makes thousands of those
MAX_SPANS = 2000
DAYS_TO_KNOW = 3
ORDINARY_DAYS = 0.8  # the share of days whose longest span counts as usual
USUALLY = 1 / 3  # what happens this often is a habit of the house


@dataclass(frozen=True, slots=True)
class EntityStats:
    """An entity's activity over a stretch of time."""

    begin: float
    until: float
    active: float  # seconds
    longest_span: float | None  # on an ordinary day; None while too little is known

    def share(self, now: float) -> float:
        """The share of the time that it was active, if it has been ever since."""
        return (self.active + now - self.until) / max(now - self.begin, MINUTE)


@dataclass(slots=True)
class Usual:
    """What is usual for one entity. Silences are counted in lived hours, so a holiday is not one."""

    first_seen: float
    heard_at_lived_hour: int
    longest_silence: int = 0
    spans: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=MAX_SPANS))
    _past: EntityStats | None = None

    def hear(self, lived_hour: int) -> None:
        if silence := lived_hour - self.heard_at_lived_hour:
            self.longest_silence, self.heard_at_lived_hour = max(self.longest_silence, silence), lived_hour

    def add_span(self, start: float, end: float) -> None:
        if end - start >= SHORTEST_SPAN:
            self.spans.append((start, end))
            while self.spans[0][1] < end - MEMORY:
                self.spans.popleft()

    def days_known(self, now: float) -> int:
        return int(min(now - self.first_seen, MEMORY) // DAY)

    def before(self, since: float) -> EntityStats:
        """As things stood when it last turned active, so that one long opening does not excuse itself."""
        if self._past is None or self._past.until != since:
            begin, days = max(self.first_seen, since - MEMORY), self.days_known(since)
            longest = [0.0] * days
            for start, end in self.spans:
                if 0 <= (day := int((since - end) // DAY)) < days:
                    longest[day] = max(longest[day], end - start)
            ordinary = sorted(longest)[int(ORDINARY_DAYS * (days - 1))] if days >= DAYS_TO_KNOW else None
            active = sum(max(0.0, end - max(start, begin)) for start, end in self.spans)
            self._past = EntityStats(begin, since, active, ordinary)
        return self._past

    def usually_active(self, moments: Sequence[float], active_since: float) -> bool | None:
        """Whether it tends to be active at moments like these, or None while too few are known."""
        known = [moment for moment in moments if moment >= self.first_seen]
        if len(known) < DAYS_TO_KNOW:
            return None
        active = sum(moment >= active_since or self._was_active(moment) for moment in known)
        return active >= USUALLY * len(known)

    def _was_active(self, moment: float) -> bool:
        index = bisect_right(self.spans, moment, key=lambda span: span[0])
        return index > 0 and moment < self.spans[index - 1][1]
