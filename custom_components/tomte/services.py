"""The tomte.* actions. Each runs as the user behind its call."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from functools import partial
from typing import Any, get_args

import probatio
from homeassistant.components.notify.const import ATTR_DATA, ATTR_MESSAGE, ATTR_TITLE
from homeassistant.const import ATTR_AREA_ID, ATTR_ENTITY_ID, ATTR_ID
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
from probatio import All, Exclusive, Inclusive, Optional, Required

from . import protocol
from .const import (
    ATTR_ONLY_WHILE_ENTITY,
    ATTR_ONLY_WHILE_STATE,
    ATTR_PERSON,
    ATTR_SUBJECT,
    ATTR_URGENCY,
    CONF_QUIET_END,
    CONF_QUIET_START,
    DOMAIN,
)
from .delivery.messages import SHORT_TEXT, URGENCY, async_hand_over
from .errors import refusal
from .flows.cameras import CAMERA_DOMAINS
from .household import async_check_may_act_for, async_find_person, window
from .hub import async_get_hub
from .link import DREAM_SECONDS, REQUEST_SECONDS, SLOW_SECONDS

MAX_TEACH_CHARS = 200_000
MAX_LIMIT = 100
MAX_RRULE_CHARS = 500
MAX_DURATION = timedelta(days=3650)

type Handler = Callable[[ServiceCall], Coroutine[Any, Any, ServiceResponse]]

TEXT = All(cv.string, probatio.Length(min=1, max=protocol.MAX_TEXT_CHARS))
_LIMIT = All(probatio.Coerce(int), probatio.Range(min=1, max=MAX_LIMIT))
_DURATION = All(cv.positive_time_period, probatio.Range(max=MAX_DURATION))
# Left out, a list means "all". A template that found nothing must not mean that.
_SOME = probatio.Length(min=1)
_PERSON = cv.entity_domain("person")
_PEOPLE = All(cv.entities_domain("person"), _SOME)
_EXPIRY = {Exclusive("expires", "expiry"): cv.datetime, Exclusive("expires_in", "expiry"): _DURATION}


def _moment(call: ServiceCall, at: str, after: str | None = None) -> float | None:
    """The time in the field `at`, local unless it has an offset, or now plus the field `after`."""
    moment: datetime | None = call.data.get(at)
    if after and after in call.data:
        moment = dt_util.utcnow() + call.data[after]
    return None if moment is None else dt_util.as_timestamp(dt_util.as_local(moment))


def _people(call: ServiceCall) -> tuple[str, ...]:
    """The ids of the people whose entities are in the field `people`."""
    entry = async_get_hub(call.hass).entry
    return tuple(async_find_person(call.hass, entry, each).info.id for each in call.data.get("people", ()))


async def _async_ask(
    call: ServiceCall, request: type[protocol.Request], seconds: float = REQUEST_SECONDS, **fields: Any
) -> dict[str, Any]:
    link = async_get_hub(call.hass).link
    return await link.async_request(request(user_id=call.context.user_id, **fields), seconds)


async def _async_pass_on(
    request: type[protocol.Request], seconds: float, call: ServiceCall
) -> dict[str, Any]:
    """For an action whose fields are those of its request."""
    return await _async_ask(call, request, seconds, **call.data)


async def _async_notify(call: ServiceCall) -> None:
    hub, data = async_get_hub(call.hass), call.data
    watched = data.get(ATTR_ONLY_WHILE_ENTITY)
    notify = protocol.Notify(
        user_id=call.context.user_id,
        key=ulid_now(),
        text=data[ATTR_MESSAGE],
        title=data.get(ATTR_TITLE),
        people=_people(call),
        urgency=data[ATTR_URGENCY],
        subject=data.get(ATTR_SUBJECT),
        at=_moment(call, "at"),
        expires=_moment(call, "expires", "expires_in"),
        only_while=protocol.StateIs(watched, data[ATTR_ONLY_WHILE_STATE]) if watched else None,
        data=data.get(ATTR_DATA, {}),
    )
    await async_hand_over(hub, notify)


async def _async_create_promise(call: ServiceCall) -> ServiceResponse:
    if call.data["kind"] == "reminder" and not call.data.get("text", "").strip():
        raise refusal("reminder_without_text")
    fields: dict[str, Any] = call.data | {"at": _moment(call, "at"), "people": _people(call)}
    return await _async_ask(call, protocol.CreatePromise, **fields)


async def _async_cancel_promise(call: ServiceCall) -> None:
    await _async_ask(call, protocol.CancelPromise, promise_id=call.data[ATTR_ID])


async def _async_add_desire(call: ServiceCall) -> ServiceResponse:
    text, intensity, expires = (
        call.data["text"],
        call.data["intensity"],
        _moment(call, "expires", "expires_in"),
    )
    return await _async_ask(call, protocol.AddDesire, text=text, intensity=intensity, expires=expires)


async def _async_satisfy_desire(call: ServiceCall) -> None:
    await _async_ask(call, protocol.SatisfyDesire, desire_id=call.data[ATTR_ID])


async def _async_hush(call: ServiceCall) -> None:
    if (until := _moment(call, "until", "duration")) is None:
        raise refusal("hush_without_end")
    areas = []
    for area_id in call.data.get(ATTR_AREA_ID, ()):
        if (area := ar.async_get(call.hass).async_get_area(area_id)) is None:
            raise refusal("unknown_area", area_id=area_id)
        areas.append(area.name)
    subject, entity_ids = call.data.get(ATTR_SUBJECT), tuple(call.data.get(ATTR_ENTITY_ID, ()))
    await _async_ask(
        call, protocol.Hush, until=until, subject=subject, entity_ids=entity_ids, areas=tuple(areas)
    )


async def _async_set_preferences(call: ServiceCall) -> ServiceResponse:
    fields = dict(call.data)
    if ATTR_PERSON in fields:
        person = async_find_person(call.hass, async_get_hub(call.hass).entry, fields[ATTR_PERSON])
        await async_check_may_act_for(call.hass, call.context.user_id, person)
        fields[ATTR_PERSON] = person.info.id
    if CONF_QUIET_START in fields:
        fields["quiet"] = window(fields.pop(CONF_QUIET_START), fields.pop(CONF_QUIET_END))
    return await _async_ask(call, protocol.SetPreferences, **fields)


async def _async_forget(call: ServiceCall) -> None:
    await _async_ask(call, protocol.Forget, SLOW_SECONDS, memory_id=call.data[ATTR_ID])


async def _async_export_memory(call: ServiceCall) -> ServiceResponse:
    records, after = [], None
    while True:
        page = await _async_ask(call, protocol.ExportMemory, after=after)
        records += page["records"]
        if (after := page.pop("next", None)) is None:
            return page | {"records": records}


async def _async_correct_journal(call: ServiceCall) -> ServiceResponse:
    return await _async_ask(
        call, protocol.CorrectJournal, entry_id=call.data[ATTR_ID], text=call.data["text"]
    )


async def _async_undo_night(call: ServiceCall) -> ServiceResponse:
    return await _async_ask(call, protocol.UndoNight, SLOW_SECONDS, admin=True)


async def _async_undo_sitting(call: ServiceCall) -> None:
    await _async_ask(call, protocol.UndoSitting, admin=True, sitting_id=call.data[ATTR_ID])


def _plain(request: type[protocol.Request], seconds: float = REQUEST_SECONDS) -> Handler:
    return partial(_async_pass_on, request, seconds)


_NONE, _OPTIONAL, _ONLY = SupportsResponse.NONE, SupportsResponse.OPTIONAL, SupportsResponse.ONLY
ACTIONS: dict[str, tuple[Handler, SupportsResponse, dict[Any, Any]]] = {
    "notify": (
        _async_notify,
        _NONE,
        {
            Required(ATTR_MESSAGE): cv.string,
            Optional(ATTR_TITLE): cv.string,
            Optional("people"): _PEOPLE,
            Optional(ATTR_URGENCY, default="normal"): URGENCY,
            Optional(ATTR_SUBJECT): SHORT_TEXT,
            Optional("at"): cv.datetime,
            **_EXPIRY,
            Inclusive(ATTR_ONLY_WHILE_ENTITY, "only_while"): cv.entity_id,
            Inclusive(ATTR_ONLY_WHILE_STATE, "only_while"): All(str, SHORT_TEXT),
            Optional(ATTR_DATA): dict,
        },
    ),
    "create_promise": (
        _async_create_promise,
        _OPTIONAL,
        {
            Optional("kind", default="reminder"): probatio.In(("reminder", "alarm")),
            Optional("text"): TEXT,
            Required("at"): cv.datetime,
            Optional("repeat"): All(cv.string, probatio.Length(min=1, max=MAX_RRULE_CHARS)),
            Optional("people"): _PEOPLE,
            Optional("insistent"): cv.boolean,
        },
    ),
    "list_promises": (_plain(protocol.ListPromises), _ONLY, {}),
    "cancel_promise": (_async_cancel_promise, _NONE, {Required(ATTR_ID): SHORT_TEXT}),
    "add_desire": (
        _async_add_desire,
        _OPTIONAL,
        {Required("text"): TEXT, Optional("intensity", default=0.5): cv.small_float, **_EXPIRY},
    ),
    "satisfy_desire": (_async_satisfy_desire, _NONE, {Required(ATTR_ID): SHORT_TEXT}),
    "hush": (
        _async_hush,
        _NONE,
        {
            Optional(ATTR_SUBJECT): SHORT_TEXT,
            Optional(ATTR_ENTITY_ID): All(cv.entity_ids, _SOME),
            Optional(ATTR_AREA_ID): All(probatio.EnsureList(), [cv.string], _SOME),
            Exclusive("until", "end"): cv.datetime,
            Exclusive("duration", "end"): _DURATION,
        },
    ),
    "explain": (
        _plain(protocol.Explain),
        _ONLY,
        {
            Optional(ATTR_SUBJECT): SHORT_TEXT,
            Optional(ATTR_ENTITY_ID): cv.entity_id,
            Optional("limit"): _LIMIT,
        },
    ),
    "preview": (
        _plain(protocol.Preview, SLOW_SECONDS),
        _ONLY,
        {Optional("days"): All(probatio.Coerce(int), probatio.Range(min=1, max=protocol.MAX_PREVIEW_DAYS))},
    ),
    "set_preferences": (
        _async_set_preferences,
        _OPTIONAL,
        {
            Optional(ATTR_PERSON): _PERSON,
            Optional("talkativeness"): probatio.In(get_args(protocol.Talkativeness)),
            Inclusive(CONF_QUIET_START, "quiet"): cv.time,
            Inclusive(CONF_QUIET_END, "quiet"): cv.time,
            Optional("check_ins"): cv.boolean,
            Optional("watched_routines"): All(
                probatio.EnsureList(), [probatio.In(get_args(protocol.RoutineKind))]
            ),
            Optional("link_only"): cv.boolean,
            Optional("may_wake"): All(probatio.EnsureList(), [probatio.In(get_args(protocol.WakeKind))]),
        },
    ),
    "set_consent": (
        _plain(protocol.SetConsent),
        _OPTIONAL,
        {
            Optional("provider"): cv.boolean,
            Optional("training"): cv.boolean,
            Optional("routines"): cv.boolean,
        },
    ),
    "remember": (
        _plain(protocol.Remember),
        _OPTIONAL,
        {Required("text"): TEXT, Optional("shared"): cv.boolean},
    ),
    "look": (
        _plain(protocol.Look, SLOW_SECONDS),
        _ONLY,
        {
            Required(ATTR_ENTITY_ID): cv.entity_domain(CAMERA_DOMAINS),
            Optional("question"): All(cv.string, probatio.Length(max=protocol.MAX_QUESTION_CHARS)),
        },
    ),
    "recall": (_plain(protocol.Recall), _ONLY, {Required("query"): TEXT, Optional("limit"): _LIMIT}),
    "forget": (_async_forget, _NONE, {Required(ATTR_ID): SHORT_TEXT}),
    "teach": (
        _plain(protocol.Teach, SLOW_SECONDS),
        _OPTIONAL,
        {
            Required("text"): All(cv.string, probatio.Length(min=1, max=MAX_TEACH_CHARS)),
            Optional(ATTR_TITLE): SHORT_TEXT,
            Optional("shared"): cv.boolean,
        },
    ),
    "export_memory": (_async_export_memory, _ONLY, {}),
    "erase_memory": (_plain(protocol.EraseMemory, SLOW_SECONDS), _NONE, {}),
    "dream": (_plain(protocol.Dream, DREAM_SECONDS), _OPTIONAL, {}),
    "read_journal": (_plain(protocol.ReadJournal), _ONLY, {Optional("limit"): _LIMIT}),
    "correct_journal": (
        _async_correct_journal,
        _OPTIONAL,
        {Required(ATTR_ID): SHORT_TEXT, Required("text"): TEXT},
    ),
    "react_to_dream": (
        _plain(protocol.ReactToDream),
        _OPTIONAL,
        {
            Optional("feeling"): probatio.In(get_args(protocol.Feeling)),
            Optional("text"): TEXT,
            Optional("shared"): cv.boolean,
        },
    ),
    "list_nights": (_plain(protocol.ListNights), _ONLY, {Optional("limit"): _LIMIT}),
    "undo_night": (_async_undo_night, _OPTIONAL, {}),
    "read_soul": (_plain(protocol.ReadSoul), _ONLY, {Optional("limit"): _LIMIT}),
    "undo_sitting": (_async_undo_sitting, _NONE, {Required(ATTR_ID): SHORT_TEXT}),
}
# Home Assistant lets only an admin or an automation call these. The daemon trusts that check.
ADMIN_ACTIONS = ("undo_night", "undo_sitting")


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    for name, (handler, response, fields) in ACTIONS.items():
        schema = probatio.Schema(fields)
        if name in ADMIN_ACTIONS:
            async_register_admin_service(hass, DOMAIN, name, handler, schema, response)
        else:
            hass.services.async_register(DOMAIN, name, handler, schema, response)
