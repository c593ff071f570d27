"""Sensors for the add-on's download and for each of its models. Other daemons have none of these."""

from homeassistant.components.sensor import SensorEntity
from homeassistant.const import PERCENTAGE, EntityCategory, Platform
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SIGNAL_MESSAGE, SIGNAL_UPDATE
from .entity import TomteEntity
from .hub import Hub
from .protocol import Message, ModelReport

DOWNLOAD = "model_download"


class ModelSensor(TomteEntity, SensorEntity):
    """A sensor for one figure, with the model that it is about."""

    _attr_suggested_display_precision = 0

    def __init__(self, hub: Hub, key: str) -> None:
        super().__init__(hub, Platform.SENSOR, key)
        if not key.endswith("_speed"):  # its unit is a word, and so is in the translations
            self._attr_native_unit_of_measurement = PERCENTAGE
        self._attr_entity_category = None if key == DOWNLOAD else EntityCategory.DIAGNOSTIC

    def take(self, model: str | None, value: float | None) -> None:
        self._attr_native_value, self._attr_extra_state_attributes = value, {"model": model}


@callback
def async_add_model_sensors(hub: Hub, async_add_entities: AddConfigEntryEntitiesCallback) -> None:
    sensors: dict[str, ModelSensor] = {}

    @callback
    def async_receive(report: Message) -> None:
        if not isinstance(report, ModelReport):
            return
        figures = _figures(report)
        new = {key: ModelSensor(hub, key) for key in figures if key not in sensors}
        sensors.update(new)
        for key, sensor in sensors.items():
            sensor.take(*figures.get(key, (None, None)))
        async_add_entities(new.values())
        async_dispatcher_send(hub.hass, SIGNAL_UPDATE)

    hub.entry.async_on_unload(async_dispatcher_connect(hub.hass, SIGNAL_MESSAGE, async_receive))


def _figures(report: ModelReport) -> dict[str, tuple[str | None, float | None]]:
    figures: dict[str, tuple[str | None, float | None]] = {DOWNLOAD: (None, None)}
    if download := report.download:
        figures[DOWNLOAD] = download.model, _percent(download.share)
    for each in report.models:
        figures[f"{each.use}_model_gpu"] = each.model, _percent(each.gpu_share)
        if each.use != "embed":
            figures[f"{each.use}_model_speed"] = each.model, each.tokens_per_second
    return figures


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share)
