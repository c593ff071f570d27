"""The hub: it wires the integration's parts, and holds the daemon's last status."""

import asyncio
from typing import Any

from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.helpers.start import async_at_started

from . import protocol
from .assist.exposure import ExposureWatch
from .assist.pipelines import async_follow_pipelines, async_unguarded_pipelines
from .assist.talk import Talk
from .assist.timed_commands import TimedCommands
from .const import (
    DOMAIN,
    LOGGER,
    NAME,
    SIGNAL_CONNECTED,
    SIGNAL_EVENT,
    SIGNAL_MESSAGE,
    SIGNAL_PEOPLE,
    SIGNAL_STATUS,
    SIGNAL_UPDATE,
)
from .delivery.backlog import ReactionBacklog
from .delivery.courier import Courier
from .delivery.health import ChannelHealth
from .delivery.reactions import Reactions
from .delivery.redaction import async_start_redaction
from .delivery.ringer import Ringer
from .delivery.satellites import async_announce
from .delivery.urgent import Urgent
from .errors import DaemonAwayError
from .extensions import ExtensionSync
from .household import Resident
from .issues import Issues
from .ledger import Ledger
from .link import DaemonLink
from .observe.history import async_send_history
from .observe.observer import Observer
from .observe.surroundings import SurroundingsWatch
from .preview import async_offer_preview
from .probe import Probe

# A daemon that wants the history asks with its first status. One that knows this home already does not ask.
HISTORY_ASKED_SECONDS = 5


class Hub:
    """The running integration. `status` is None while the daemon is away or does not answer."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self.hass = hass
        self.entry = entry
        self.hello: protocol.Hello | None = None
        self.status: protocol.Status | None = None
        self.routines: tuple[protocol.RoutineEvent, ...] = ()
        self.loops: tuple[protocol.Loop, ...] = ()
        self.agenda = protocol.Agenda()
        self.people: dict[str, Resident] = {}
        self.away_reason: str | None = None
        self.ledger = Ledger(hass, entry.entry_id)
        self.backlog = ReactionBacklog(hass, entry.entry_id)
        self.link = DaemonLink(
            hass,
            entry,
            on_connect=self._async_connected,
            on_message=self._async_receive,
            on_away=self._async_away,
        )
        self._courier = Courier(hass, entry, self.ledger)
        self._probe = Probe(
            hass, entry, self.link, on_stall=self._async_stalled, on_answer=self._async_resumed
        )
        self.urgent = Urgent(hass, entry, self.link, self.ledger, self._courier, on_alarms=self._async_alarms)
        self.observer = Observer(
            hass, entry, self.link, self.ledger, self.urgent, on_people=self._async_people
        )
        self._exposure = ExposureWatch(hass, entry, self.link, on_refresh=self.async_check_pipelines)
        self.talk = Talk(
            hass,
            entry,
            self.link,
            self._courier,
            is_ringing=lambda: self.agenda.ringing,
            called=self._exposure.async_called,
        )
        self._timed_commands = TimedCommands(hass, entry, self.ledger, self.talk.confirmations)
        self._ringer = Ringer(hass)
        self._reactions = Reactions(hass, entry, self.link, self.talk, self.backlog)
        self._extensions = ExtensionSync(hass, entry, self.link)
        self._issues = Issues(hass)
        self._health = ChannelHealth(hass, entry, self._issues)
        self._last_status: protocol.Status | None = None
        self._import: asyncio.Task[None] | None = None

    async def async_load(self) -> None:
        """Alarms are watched from now on."""
        await self.ledger.async_load()
        await self.backlog.async_load()
        self._async_register_device()
        self._courier.async_start()
        self._reactions.async_start()
        self.talk.confirmations.async_start()
        async_start_redaction(self.hass, self.entry)
        self._health.async_start()
        self.observer.async_start()
        SurroundingsWatch(self.hass, self.entry, self.link, self.observer).async_start()
        self.entry.async_on_unload(self._issues.async_clear)

    @callback
    def async_connect_when_started(self) -> None:
        """A snapshot of half a home would make the other half look new to the daemon."""
        self.entry.async_on_unload(async_at_started(self.hass, self._async_run_link))

    @callback
    def async_show(self, status: protocol.Status) -> None:
        """Triggers compare it with the last status, also across a reconnection."""
        before, self._last_status, self.status = self._last_status, status, status
        async_dispatcher_send(self.hass, SIGNAL_UPDATE)
        if before:
            async_dispatcher_send(self.hass, SIGNAL_STATUS, before, status)
        self._issues.async_problems(status.problems)

    @callback
    def async_check_pipelines(self) -> None:
        self._issues.async_unguarded(
            async_unguarded_pipelines(self.hass, self.entry, self._exposure.entities)
        )

    def require_status(self) -> protocol.Status:
        if self.status is None:
            raise DaemonAwayError
        return self.status

    @callback
    def _async_run_link(self, _hass: HomeAssistant) -> None:
        self.observer.async_refresh()
        self._exposure.async_start()
        async_follow_pipelines(self.hass, self.entry, self.async_check_pipelines)
        self.entry.async_create_background_task(self.hass, self._async_stay_linked(), "tomte link")

    async def _async_stay_linked(self) -> None:
        await self._extensions.async_start()
        await self.link.async_run()

    @callback
    def _async_register_device(self, **details: Any) -> None:
        dr.async_get(self.hass).async_get_or_create(
            config_entry_id=self.entry.entry_id,
            identifiers={(DOMAIN, self.entry.entry_id)},
            entry_type=dr.DeviceEntryType.SERVICE,
            name=NAME,
            **details,
        )

    @callback
    def _async_connected(self, hello: protocol.Hello) -> None:
        if self.away_reason:
            LOGGER.info("The daemon is back")
        self.hello, self.away_reason = hello, None
        self._extensions.async_send()  # before the snapshot, which lets waiting messages out
        self.observer.async_connected()
        self._exposure.async_refresh(force=True)
        self._reactions.async_forward()
        self._issues.async_connected()
        async_dispatcher_send(self.hass, SIGNAL_CONNECTED)
        self._async_register_device(sw_version=hello.version)
        for flow in list(self.entry.async_get_active_flows(self.hass, {SOURCE_REAUTH})):
            self.hass.config_entries.flow.async_abort(flow["flow_id"])
        async_dispatcher_send(self.hass, SIGNAL_UPDATE)

    @callback
    def _async_away(self, reason: str) -> None:
        if reason == self.away_reason:
            return
        LOGGER.info("The daemon is away (%s). Alarms and urgent messages still go out", reason)
        self.status, self.agenda, self.away_reason = None, protocol.Agenda(), reason
        self._issues.async_away(reason)
        if reason == "invalid_auth":
            self.entry.async_start_reauth(self.hass)
        async_dispatcher_send(self.hass, SIGNAL_UPDATE)

    @callback
    def _async_alarms(self) -> None:
        """During an alarm, nothing may go on showing the last word of a daemon that has frozen."""
        async_dispatcher_send(self.hass, SIGNAL_UPDATE)
        if self.status and self.urgent.alarms:
            self._probe.async_start()

    @callback
    def _async_stalled(self) -> None:
        self.status = None
        async_dispatcher_send(self.hass, SIGNAL_UPDATE)

    @callback
    def _async_resumed(self) -> None:
        if self.status is None and self._last_status:
            self.async_show(self._last_status)

    @callback
    def _async_people(self, people: dict[str, Resident]) -> None:
        self.people = people
        async_dispatcher_send(self.hass, SIGNAL_PEOPLE)
        if self.hass.state is CoreState.running:
            self._issues.async_reachable(anyone=any(person.channels for person in people.values()))
            self._health.async_keep_only(people.values())

    @callback
    def _async_receive(self, message: protocol.Message) -> None:
        match message:
            case protocol.Deliver() | protocol.Clear():
                self.entry.async_create_background_task(
                    self.hass, self._async_carry_out(message), "tomte effect"
                )
            case protocol.Status():
                if self.status is None and (self._import is None or self._import.done()):
                    self._async_begin_import(None)
                self.async_show(message)
            case protocol.Wake() | protocol.Spoke():
                async_dispatcher_send(self.hass, SIGNAL_EVENT, message)
            case protocol.Routines():
                self.routines = message.events
                async_dispatcher_send(self.hass, SIGNAL_UPDATE)
            case protocol.Loops():
                self.loops = message.loops
                async_dispatcher_send(self.hass, SIGNAL_UPDATE)
            case protocol.Agenda():
                self.agenda = message
                async_dispatcher_send(self.hass, SIGNAL_UPDATE)
            case protocol.Ring() | protocol.RunCommand() | protocol.Announce():
                self.entry.async_create_background_task(self.hass, self._async_keep(message), "tomte promise")
            case protocol.Watching():
                self.observer.async_promised(message.entities)
            case protocol.Call():  # the link gives those of an open conversation to that conversation
                self.link.async_send(protocol.Called(call=message.call, outcome="refused"))
            case protocol.WantHistory():
                self._async_begin_import(message.since)
            case _:
                async_dispatcher_send(self.hass, SIGNAL_MESSAGE, message)

    async def _async_carry_out(self, effect: protocol.Deliver | protocol.Clear) -> None:
        error = await self._courier.async_carry_out(effect)
        self.link.async_send(protocol.Ack(key=effect.key, error=error))

    async def _async_keep(self, promise: protocol.Ring | protocol.RunCommand | protocol.Announce) -> None:
        if isinstance(promise, protocol.Ring):
            error = await self._ringer.async_ring(promise)
        elif isinstance(promise, protocol.Announce):
            error = None if await async_announce(self.hass, self.entry, promise) else "not said"
        else:
            error = await self._timed_commands.async_run(promise)
        if promise.key:
            self.link.async_send(protocol.Kept(key=promise.key, error=error))

    @callback
    def _async_begin_import(self, since: float | None) -> None:
        if self._import:
            self._import.cancel()
        self._import = self.entry.async_create_background_task(
            self.hass, self._async_import(since), "tomte history"
        )

    async def _async_import(self, since: float | None) -> None:
        """Send the history, if the daemon has asked for any. The first time, the preview follows."""
        try:
            if since is not None:
                await async_send_history(self.hass, self.link, list(self.observer.entities.values()), since)
            if not self.ledger.records.preview_offered:
                await asyncio.sleep(HISTORY_ASKED_SECONDS if since is None else 0)
                await async_offer_preview(self.hass, self.link)
                self.ledger.records.preview_offered = True
                self.ledger.async_save_soon()
        except DaemonAwayError:
            LOGGER.debug("The daemon left during the import of history, and will ask again")
        except HomeAssistantError as error:
            LOGGER.warning("The import of history stopped: %s", error)


type TomteConfigEntry = ConfigEntry[Hub]


@callback
def async_get_hub(hass: HomeAssistant) -> Hub:
    """The one hub, or a translated error if Tomte is not loaded."""
    entry: TomteConfigEntry = async_get_config_entry(hass, DOMAIN, None)
    return entry.runtime_data
