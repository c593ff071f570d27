"""The answers that many requests share, and the short ones. An answer is the `data` of a `Result`."""

from typing import NotRequired, TypedDict


class Empty(TypedDict):
    """The answer to a request that only succeeds or fails."""


class Identified(TypedDict):
    """The id of what a request made or changed."""

    id: str


class Utterance(TypedDict):
    """Tomte's whole answer in a turn. With `listen`, it expects a reply."""

    text: str
    listen: bool
    passed: NotRequired[bool]  # a tentative turn was not taken
    choices: NotRequired[list[str]]  # answers to its question, any of which may be the next turn's text


class CameraDescription(TypedDict):
    """What a camera shows, in words."""

    description: str


class Consent(TypedDict):
    """What the caller allows their private matter to be used for."""

    provider: bool
    provider_name: str | None
    training: bool
    routines: NotRequired[bool]  # an older daemon leaves it out
