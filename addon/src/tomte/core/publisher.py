"""What the daemon shows of itself: its messages, its status and its problems."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from tomte.core.feature import Feature
from tomte.errors import Problem
from tomte.llm.faults import ServerProblem
from tomte.protocol import Household, Message, Status

_LOGGER = logging.getLogger(__name__)

CAUSES = {"storage": "disk"}  # a problem is not told while its cause is

Link = Callable[[Message], None]


class Publisher:
    """Publishes to Home Assistant and to the features. `link` is None while Home Assistant is away."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.link: Link | None = None
        self.household: Household | None = None
        self._features = features
        self._status: Status | None = None
        self._problems: dict[str, Problem] = {}

    def send(self, message: Message) -> bool:
        for feature in self._features:
            feature.on_message(message)
        if self.link:
            self.link(message)
        return self.link is not None

    def show(self, status: Status | None = None) -> None:
        """Send a new status, or the last one again."""
        self._status = status or self._status
        if self._status:
            problems = {
                code: self.translated(line) for code, line in self._problems.items() if self._is_told(code)
            }
            status = replace(self._status, problems=problems)
            for feature in self._features:
                status = feature.complete_status(status)
            self.send(status)

    def report(self, code: str, problem: Problem | None) -> None:
        """Each problem is logged once, and once more when it is over."""
        if isinstance(problem, ServerProblem):
            problem = None
        if self._problems.get(code) == problem:
            return
        if problem:
            self._problems[code] = problem
            if self._is_told(code):
                _LOGGER.warning("%s", problem)
        else:
            _LOGGER.info("The problem with the %s is over", code)
            del self._problems[code]
        self.show()

    def translated(self, problem: Problem, user_id: str | None = None) -> str:
        """A problem's line in the language of this login's person, or else the household's."""
        if self.household is None:
            return problem
        own = (person.language for person in self.household.people if user_id and person.user_id == user_id)
        return problem.in_language(next(own, self.household.language))

    def _is_told(self, code: str) -> bool:
        return CAUSES.get(code) not in self._problems
