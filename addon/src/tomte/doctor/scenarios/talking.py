"""Free tool calling: the turns that decide whether a model is trusted with it, and two in Russian."""

from tomte.conversation.tool_trial import TURNS, TrialTurn, answers, controls
from tomte.doctor.scenarios.scenario import Scenario

_RUSSIAN = (
    TrialTurn("ru", "Закрой, пожалуйста, шторы в спальне", controls("cover.bedroom", "close")),
    TrialTurn("ru", "Какая влажность в детской?", answers("47", "сорок семь")),
)
SCENARIOS = tuple(Scenario("tool_use", turn.language, turn.said, turn.play) for turn in (*TURNS, *_RUSSIAN))
