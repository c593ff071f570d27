"""The units of power that Home Assistant knows."""

WATTS_IN = {"mW": 1e-3, "W": 1.0, "kW": 1e3, "MW": 1e6, "GW": 1e9, "TW": 1e12, "BTU/h": 0.29307107}


def watts(value: float, unit: str | None) -> float:
    """A power sensor with no unit, or with one of its own spelling, is taken to read in watts."""
    return value * WATTS_IN.get(unit or "W", 1.0)
