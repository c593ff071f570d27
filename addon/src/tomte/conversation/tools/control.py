"""The tool that acts on a device. Home Assistant acts, and code says what came of it."""

from dataclasses import dataclass, field

from tomte import protocol
from tomte.conversation import reports
from tomte.conversation.devices import DOMAINS, label, one_rooms_lights
from tomte.conversation.tool import MisuseError, Outcome, Tool, ToolContext
from tomte.language import mentions
from tomte.protocol import Action

MAX_OPTIONS = 4


@dataclass(frozen=True)
class Control(Tool):
    """Switch, open, close, lock or unlock a device. Only when the person asks for it."""

    rank = 1
    acts = True

    name: str = field(metadata={"description": "The device, with its room"})
    action: Action
    percent: int | None = field(default=None, metadata={"description": "Brightness or position"})
    all: bool = field(default=False, metadata={"description": "Every device that fits the name"})

    async def run(self, context: ToolContext) -> Outcome:
        x = context.x
        if context.intent == "question":
            raise MisuseError("That was a question, so nothing may be changed. Answer it from NOW.")
        if self.percent is not None and not 0 <= self.percent <= 100:
            raise MisuseError("percent runs from 0 to 100.")
        every = self.all and mentions(x.request.text, "every")
        meant = x.devices.named(self.name, x.request.area, DOMAINS[self.action], every=every)
        if not meant:
            raise MisuseError(f"No device of that name can take the action {self.action!r}.")
        if len(meant) > 1 and not (every or one_rooms_lights(meant)):
            x.session.clarifying = True
            return Outcome(x.words("which", options=", ".join(map(label, meant[:MAX_OPTIONS]))), report=True)
        x.acted, x.session.entity_ids = True, tuple(entity.entity_id for entity in meant)
        call = protocol.Control(entity_ids=x.session.entity_ids, action=self.action, percent=self.percent)
        called, partly = await x.home_calls.call(call), self.percent is not None
        return Outcome(reports.of_action(called, self.action, x.language, partly=partly), report=True)
