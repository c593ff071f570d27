"""The messages between the integration and the daemon. docs/development.md describes the exchange.

Standard library only: the integration ships an identical copy of this package.
Times are seconds since the Unix epoch. A person is named by the id of their Home Assistant person.
"""

# ruff: noqa: F403

from .agenda import *
from .alarms import *
from .answers import *
from .appliance import *
from .cards import *
from .codec import *
from .commands import *
from .distress import *
from .dreams import *
from .errands import *
from .extending import *
from .former_people import *
from .from_daemon import *
from .from_integration import *
from .home_questions import *
from .languages import *
from .limits import *
from .memories import *
from .memory_answers import *
from .mind_answers import *
from .night_answers import *
from .observations import *
from .promises import *
from .records import *
from .requests import *
from .sight import *
from .skill_answers import *
from .skills import *
from .soul_answers import *
from .suggestions import *
from .watches import *
from .wire import *
