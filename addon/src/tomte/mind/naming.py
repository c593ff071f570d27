"""The names that people have given to plugs, which hold for as long as Home Assistant has no better one."""

from collections.abc import Mapping

from tomte.home.observations import plugs
from tomte.language import fold
from tomte.mind.moment import Moment
from tomte.mind.state import Naming


def called(names: Mapping[str, Naming], entity_id: str, name: str) -> str:
    """What Tomte calls an entity: "Plug 3 power" becomes "Aquarium pump power"."""
    naming = names.get(entity_id)
    if naming is None or plugs.stem_of(name) != naming.plug:
        return name
    return " ".join([naming.name, *name.split()[len(naming.plug.split()) :]])


def plug_called(m: Moment, words: str, speaker: str | None) -> str | None:
    """The plug with this name in Home Assistant, if the speaker may name it: only an adult may."""
    person = m.mind.people.get(speaker or "")
    if not (person and person.address and person.role == "adult"):
        return None
    return next((plug for plug in _plugs(m) if fold(plug) == fold(words)), None)


def learn(m: Moment, naming: Naming) -> list[str]:
    """Gives the plug's entities."""
    entity_ids = _plugs(m).get(naming.plug, [])
    m.mind.names |= dict.fromkeys(entity_ids, naming)
    return entity_ids


def _plugs(m: Moment) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for entity_id, naming in m.mind.names.items():
        found.setdefault(naming.plug, []).append(entity_id)
    return found | {plug.name: list(plug.entity_ids) for plug in plugs.unnamed(m.home.description)}
