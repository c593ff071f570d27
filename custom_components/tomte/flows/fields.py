"""The selectors that several forms use."""

from collections.abc import Iterable, Mapping

from homeassistant.helpers import selector


def number_box(low: float, high: float, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=low, max=high, unit_of_measurement=unit, mode=selector.NumberSelectorMode.BOX
        )
    )


def choice(key: str, options: Iterable[str]) -> selector.SelectSelector:
    """Its labels are the translations under `key`."""
    return selector.SelectSelector(selector.SelectSelectorConfig(options=list(options), translation_key=key))


def labelled(labels: Mapping[str, str], *, multiple: bool = False) -> selector.SelectSelector:
    options = [selector.SelectOptionDict(value=value, label=label) for value, label in labels.items()]
    return selector.SelectSelector(selector.SelectSelectorConfig(options=options, multiple=multiple))
