"""What observations need beyond the entities' states, and the picture of the weekly note."""

from dataclasses import dataclass

from .wire import Message

# On the daemon, and as the companion apps ask Home Assistant for it. `week` is the ordinal of its Monday.
WEEK_PICTURE_PATH = "/weeks/{week}/picture/{user_id}"
WEEK_VIEW_PATH = "/api/tomte/week/{week}"


@dataclass(frozen=True, kw_only=True)
class Surroundings(Message):
    """The heating and the forecast, every few minutes while a window is open.

    `heated` has the area of each thermostat that is heating, or None for one that serves the whole home.
    `rain_at` and `frost_at` are when each is forecast to begin, if that is soon and it has not yet.
    """

    heated: tuple[str | None, ...] = ()
    rain_at: float | None = None
    frost_at: float | None = None
