"""Names shared across the integration."""

import logging
from typing import Final

from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from .protocol import Message, Spoke, Status, Wake

DOMAIN: Final = "tomte"
NAME: Final = "Tomte"
LOGGER = logging.getLogger(__package__)

# The entry's data is `host`, `port` and `token`. These are its options; each may be left out.
CONF_INCLUDE: Final = "include"  # entity ids to observe beyond the default
CONF_EXCLUDE: Final = "exclude"  # entity ids never to observe
CONF_QUIET_START: Final = "quiet_start"  # the fixed quiet window, as "23:00:00"
CONF_QUIET_END: Final = "quiet_end"
CONF_DOOR_MINUTES: Final = "door_minutes"  # how long a door may stand open
CONF_ALLOWED: Final = "allowed"  # the scripts, scenes, automations and buttons that Tomte may run
CONF_SATELLITES: Final = "satellites"  # the voice satellites on which Tomte may speak first
CONF_SOUL: Final = "soul"  # a section: `name` and the three options below
CONF_NIGHTS: Final = "nights"  # a section: the three after those
CONF_PEOPLE: Final = "people"  # the id of a person -> the last four

CONF_PURPOSE: Final = "purpose"
CONF_RULES: Final = "rules"
CONF_PACE: Final = "pace"  # percent

CONF_DREAM_CRON: Final = "dream_cron"  # none means in the quiet hours
CONF_FORGET_CRON: Final = "forget_cron"
CONF_RETENTION_DAYS: Final = "retention_days"  # none means for ever

CONF_CHANNELS: Final = "channels"  # notify actions and entities, as "notify.x"; none means their phones
CONF_ROLE: Final = "role"  # adult, child or guest
CONF_LANGUAGE: Final = "language"  # none means Home Assistant's
CONF_ENTITIES: Final = "entities"  # entity ids that are theirs, such as a bed sensor

# A custom neuron is a subentry. Its title is its name, and its data is `entity_id` and these.
SUBENTRY_NEURON: Final = "neuron"
CONF_COMPARISON: Final = "comparison"
CONF_VALUE: Final = "value"
CONF_RATE: Final = "rate"  # percent an hour
CONF_THRESHOLD: Final = "threshold"  # percent

# Fields that several actions, triggers and conditions share.
ATTR_PERSON: Final = "person"
ATTR_SUBJECT: Final = "subject"
ATTR_URGENCY: Final = "urgency"
ATTR_TAG: Final = "tag"
ATTR_ONLY_WHILE_ENTITY: Final = "only_while_entity"
ATTR_ONLY_WHILE_STATE: Final = "only_while_state"

PANEL_PATH: Final = HassKey[str]("tomte_panel_path")
AGENT_KEY: Final = "agent"
CLEAR_NOTIFICATION: Final = "clear_notification"
EVENT_NOTIFICATION_ACTION: Final = "mobile_app_notification_action"
EVENT_NOTIFICATION_CLEARED: Final = "mobile_app_notification_cleared"

SIGNAL_UPDATE: Final = SignalType[()]("tomte_update")  # something that an entity shows may have changed
SIGNAL_PEOPLE: Final = SignalType[()]("tomte_people")
SIGNAL_STATUS: Final = SignalType[Status, Status]("tomte_status")  # the one before, and the new one
SIGNAL_EVENT: Final = SignalType[Spoke | Wake]("tomte_event")
SIGNAL_CONNECTED: Final = SignalType[()]("tomte_connected")  # the snapshot has been sent
SIGNAL_MESSAGE: Final = SignalType[Message]("tomte_message")  # one that the hub has no use for itself
