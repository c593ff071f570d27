"""A command as it was said, before any device is chosen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    """The words that say which devices, as `Names` keys them."""

    words: tuple[str, ...] = ()
    plural: bool = False
    every: bool = False
    here: bool = False
    it: bool = False
    excepted: tuple[tuple[str, ...], ...] = ()
    hints: tuple[str, ...] = ()  # from a reason: "it's dark in the hall"


@dataclass(frozen=True)
class Command:
    """One thing to do. `act` is a verb of the `device.word` patterns, or else "set" or "change".

    To set, there is a `number`, a `colour`, `kelvin` or a `mode`. A change has a `way`, and perhaps a
    `number` or a `size`. "Down to 20" is set, with a `way`.
    """

    act: str
    target: Target
    aspect: str | None = None
    number: float | None = None
    unit: str | None = None  # percent or degrees; "level" for a word such as "half"
    scale: str | None = None
    way: int = 0
    size: str | None = None
    colour: str | None = None
    kelvin: int | None = None
    mode: str | None = None
