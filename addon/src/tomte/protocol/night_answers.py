"""The answers about the nights: dreams, the journal and the pictures."""

from typing import Literal, TypedDict

Feeling = Literal["lovely", "funny", "puzzling", "gloomy"]


class DreamReport(TypedDict):
    """What a dream wrote, and how large the caller's core memory and its index are after it."""

    journal: str
    facts_added: int
    core_tokens: int
    index_tokens: int


class JournalCorrection(TypedDict):
    """What someone said that an entry got wrong."""

    id: str
    text: str


class JournalEntry(TypedDict):
    """An entry of the journal. Its `text` is Markdown: a date, paragraphs and a list."""

    id: str
    time: str
    private: bool
    text: str
    corrections: list[JournalCorrection]


class Journal(TypedDict):
    """The latest entries, newest first."""

    entries: list[JournalEntry]


class NightChange(TypedDict):
    """What a night did to one item of memory."""

    action: str
    kind: str
    id: str
    text: str


class NightView(TypedDict):
    """A night, with those of its changes that the viewer may see."""

    id: str
    time: str
    undone: bool
    changes: list[NightChange]


class NightList(TypedDict):
    """The latest nights, newest first."""

    nights: list[NightView]


class PictureSymbol(TypedDict):
    """A symbol in a picture, with its `meaning` if the viewer may see that."""

    symbol: str
    meaning: str | None


class PictureRemark(TypedDict):
    """What was said of a picture."""

    text: str
    private: bool


class PictureReaction(PictureRemark):
    """A person's reaction to a picture."""

    feeling: Feeling | None


class PictureOpinion(PictureRemark):
    """Tomte's opinion of a picture, and whether a model `looked` at it."""

    looked: bool


class PictureView(TypedDict):
    """A dream's picture. It is `generated` if an image generator made it."""

    id: str
    time: str
    title: str
    generated: bool
    symbols: list[PictureSymbol]
    reactions: list[PictureReaction]
    opinions: list[PictureOpinion]


class PictureList(TypedDict):
    """The gallery, newest first."""

    pictures: list[PictureView]


class PictureOffer(TypedDict):
    """What an image generator should paint. Only the first who asks gets a `description`."""

    description: str | None
