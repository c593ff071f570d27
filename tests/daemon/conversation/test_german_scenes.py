"""Everyday scenes in a home that speaks German, with no model. It is Wednesday at two in the afternoon."""

import re
from dataclasses import replace

import pytest
import yaml

from script.devkit.paths import ROOT
from tests.support import family as usual
from tests.support.errands import FAMILY, Errands
from tests.support.house import ANNA, BEN
from tomte.protocol import EntityInfo

SCENES = {
    name: steps
    for file in sorted(ROOT.glob("tests/fixtures/scenes/*.de.yaml"))
    for name, steps in yaml.safe_load(file.read_text("utf-8")).items()
}
# The integration answers these by itself.
NOT_THE_DAEMONS = {"a call for help", "a smell of gas", "an alarm while the internet is down"}
PEOPLE = {person.id: replace(person, language="de") for person in (ANNA, BEN, usual.LEO)}
THINGS = {
    EntityInfo("light.kitchen_light", "Küchenlicht", area="Küche"): "off",
    EntityInfo("light.hall_lamp", "Flurlampe", area="Flur"): "off",
    EntityInfo("lock.cellar_lock", "Kellerschloss"): "locked",
    EntityInfo("todo.shopping_list", "Einkaufsliste"): "0",
    EntityInfo(FAMILY, "Familie"): "off",
    EntityInfo("binary_sensor.back_door", "Hintertür", "door"): "off",
    EntityInfo("binary_sensor.bedroom_window", "Schlafzimmerfenster", "window"): "off",
    EntityInfo("binary_sensor.bathroom_leak", "Wassermelder Bad", "moisture"): "off",
    EntityInfo("binary_sensor.kitchen_smoke", "Rauchmelder Küche", "smoke"): "off",
    EntityInfo(
        "binary_sensor.upstairs_hallway_smoke_and_co_alarm_smoke_detected", "Rauch oben", "smoke"
    ): "off",
    EntityInfo("sensor.nursery_temperature", "Kinderzimmer Temperatur", "temperature", unit="°C"): "20.5",
}

# Many devices come with an English name, and keep it.
IN_ENGLISH = {
    replace(
        entity,
        name=entity.entity_id.partition(".")[2].replace("_", " ").capitalize(),
        area={"Küche": "Kitchen", "Flur": "Hall"}.get(entity.area),
    ): state
    for entity, state in THINGS.items()
}


class Stage:
    def __init__(self, home, errands):
        self.home, self.errands, self.read = home, errands, set()

    async def play(self, step):
        for who in step.keys() & {"anna", "ben", "speaker"}:
            said = await self.home.talk(
                step[who], PEOPLE.get(who), conversation=who, language=step["language"]
            )
            print(f"{who}: {step[who]} -> {said}")
            assert re.search(step.get("says", ""), said, re.IGNORECASE)
            assert not re.search(step.get("never", "(?!)"), said, re.IGNORECASE)
        for entity_id, state in step.get("set", {}).items():
            before = [(self.home.clock.now - 86400, self.home.states[entity_id])]
            self.home.recorded.setdefault(entity_id, before).append((self.home.clock.now, state))
            await self.home.set(entity_id, state)
        for entity_id, state in step.get("is", {}).items():
            items = self.errands.lists.get(entity_id)
            assert (self.home.states[entity_id] if items is None else str(len(items))) == state
        for person, pattern in step.get("push", {}).items():
            assert await self.pushed(person, pattern, step.get("within", 15))
        for person, pattern in step.get("no_push", {}).items():
            assert not await self.pushed(person, pattern, 4)
        for _ in range(step.get("wait", 0)):
            await self.home.tick()

    async def pushed(self, person, pattern, seconds):
        for _ in range(seconds):
            for sent in self.home.delivered(PEOPLE[person]):
                if sent.key not in self.read and re.search(pattern, sent.text, re.IGNORECASE):
                    print(f"to {person}: {sent.text}")
                    self.read.add(sent.key)
                    return True
            await self.home.tick()
        return False


@pytest.mark.parametrize("things", [THINGS, IN_ENGLISH], ids=["German names", "English names"])
@pytest.mark.parametrize("name", [name for name in SCENES if name not in NOT_THE_DAEMONS])
async def test_scene(tmp_path, monkeypatch, name, things):
    monkeypatch.setattr(usual, "ENTITIES", {})
    async with usual.family(tmp_path, "2027-01-13 14:00", people=(*PEOPLE.values(),), more=things) as home:
        errands = Errands(home.home)
        errands.lists = {"todo.shopping_list": []}
        errands.plan("Klavierstunde", 13, 20)
        stage = Stage(home, errands)
        for step in SCENES[name]:
            await stage.play(step)
