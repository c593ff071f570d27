"""What a caller may learn of other people's movements, beyond what Home Assistant lets them read.

An adult may ask about any time. A child, and whoever stands at a shared speaker, may ask about the last day,
which anyone in the home could have seen. A guest learns nothing of who came and went, not even from a door.
"""

import math
from dataclasses import dataclass

from tomte.conversation.exchange import Exchange
from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import is_a
from tomte.home.times import DAY
from tomte.mind.moment import Moment
from tomte.protocol import Exposed, Role

_TRACES = kinds.PEOPLE | kinds.LOCKS | kinds.WAYS_IN | kinds.PANELS | kinds.TOPICS["motion"].kinds


@dataclass(frozen=True)
class Rights:
    """`role` is None at a shared speaker. `owners` has the person of each entity that is someone's own."""

    person: str | None
    role: Role | None
    owners: dict[str, str]
    now: float

    def is_own(self, entity: Exposed) -> bool:
        return self.person is not None and self.owners.get(entity.entity_id) == self.person

    def earliest(self, entity: Exposed) -> float:
        """The time before which its past is closed to them."""
        if self.role == "adult" or self.is_own(entity):
            return 0
        is_personal = is_a(entity, kinds.PEOPLE) or entity.entity_id in self.owners
        if self.role == "guest":
            return math.inf if is_personal or is_a(entity, _TRACES) else 0
        return self.now - DAY if is_personal else 0


async def rights_of(x: Exchange) -> Rights:
    def read(m: Moment) -> Rights:
        owners = {entity.id: entity.person for entity in m.home.description.entities if entity.person}
        return Rights(x.person, m.mind.people[x.person].role if x.person else None, owners, x.now.timestamp())

    return await x.peek(read)
