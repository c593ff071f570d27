"""A thing's name as it stands within a sentence: "the front door", but "Shelly 1PM"."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from tomte.language import consists_of, mentions, say, wordings

NAMED_FOR_ROOMS = ("light", "media", "window")  # sorts of thing
NAMED_FOR_METERS = ("laundry", "dishes")


def spoken(language: str, section: str, name: str, sort: str | None = None) -> str:
    """In the forms that this section of the catalogue gives. A lamp called "Kitchen" is said to be a lamp."""
    words = given = name.split()
    while len(words) > 1 and (
        consists_of(words[-1], "journal_padding") or words[-1].casefold() == words[-2].casefold()
    ):
        words = words[:-1]
    is_bare = sort in NAMED_FOR_ROOMS and not mentions(name, f"journal_{sort}")
    # "Fridge contact" is the fridge, but "Kitchen plug" is not the kitchen.
    endings = ("things", "places") if is_bare or words == given else ("things",)
    is_common = (
        bool(words)
        and _is_among(language, words[-1], endings)
        and all(_is_among(language, word, ("things", "places", "qualifiers")) for word in words)
    )
    if is_common and say(language, f"{section}.case_of_names") == "lower":
        words = [word if word.isupper() else word.lower() for word in words]
    if is_bare or is_common:
        return say(language, f"{section}.the_{sort if is_bare else 'thing'}", name=" ".join(words))
    return say(
        language, f"{section}.proper_name", name=" ".join(words if sort in NAMED_FOR_METERS else given)
    )


def _is_among(language: str, word: str, lists: Sequence[str]) -> bool:
    patterns = (pattern for each in lists for pattern in wordings(language, f"common_names.{each}"))
    return any(fnmatchcase(word.casefold(), pattern) for pattern in patterns)
