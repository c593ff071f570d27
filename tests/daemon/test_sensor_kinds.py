"""Which moisture sensors watch for a leak, and which batteries are a small device's charge."""

import json

import pytest

from script.devkit.generate import DAEMON, INTEGRATION
from tomte.home.entities import Kind, classify
from tomte.protocol import EntityInfo, alarm_name


def wet(name, *, entity_id="binary_sensor.x1", **fields):
    return classify(EntityInfo(entity_id, name, "moisture", **fields)).kind


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Moisture", {}),
        ("Plant room", {}),
        ("Rainwater pump room", {}),
        ("Rainwater harvester", {}),
        ("Rain drain", {}),
        ("Rain shower", {}),
        ("Soil pipe", {}),
        ("Soil stack", {}),
        ("Rain sensor flood", {}),
        ("Under the plant shelf", {}),
        ("Heating plant", {}),
        ("Plant", {"area": "Boiler room"}),
        ("Wet", {"area": "Plant room"}),
        ("Wet", {"area": "Garden room"}),
        ("Garden shed", {}),
        ("Water sensor", {"area": "Garden"}),
        ("Channel 1", {"device": "Weather station, Acme, WaterLeak 2"}),
        ("Kitchen sink", {"entity_id": "binary_sensor.rain_2"}),
        ("Rain", {"entity_id": "binary_sensor.water_leak_4"}),
        ("Pool", {}),
        ("Cellar water level", {}),
        ("Hot water tank level", {}),
        ("Lower level tank", {}),
        ("Sump level", {}),
        ("Bed 2 ensuite", {}),
        ("Rainer's study", {}),
        ("Training room", {}),
        ("Протечка у растений", {}),
        ("Насосная дождевой воды", {}),
        ("Датчик", {"area": "Зимний сад"}),
        ("Грунт в подвале", {}),
        ("Regenwasserpumpe", {}),
        ("Wasserleck Pflanzen", {}),
        ("Bodenfeuchte Heizungskeller", {}),
        ("Regenerationsanlage", {}),
        ("雨", {}),
        ("Rain", {"labels": ("tomte_leak",)}),
        ("Rain", {"labels": ("tomte_leak", "tomte_not_a_leak")}),
    ],
)
def test_a_leak_sensor_or_a_doubtful_one_is_an_alarm(name, fields):
    assert wet(name, **fields) is Kind.ALARM


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Is it raining", {}),
        ("Mower RainSensor", {}),
        ("Wet", {"entity_id": "binary_sensor.rain1"}),
        ("Rain", {"area": "Basement"}),
        ("Wet", {"device": "Roof, Acme, Weather station 7"}),
        ("Soil 3 wet", {}),
        ("Living room plant", {}),
        ("Monstera", {"area": "Kitchen"}),
        ("Zone 2", {"area": "Vegetable garden"}),
        ("Leo bed-wetting", {}),
        ("Pool water level", {}),
        ("Rainwater tank full", {}),
        ("Датчик дождя", {}),
        ("Влажность почвы", {}),
        ("Фикус", {}),
        ("Уровень в бочке", {}),
        ("Влага", {"area": "Теплица"}),
        ("X", {"entity_id": "binary_sensor.datchik_dozhdia"}),
        ("Regensensor Dachfenster", {}),
        ("Zimmerpflanze", {}),
        ("Füllstand Regentonne", {}),
        ("Water leak", {"labels": ("tomte_not_a_leak",)}),
        ("Water leak", {"labels": ("tomte_other",)}),
    ],
)
def test_a_sensor_with_another_use_is_no_alarm(name, fields):
    assert wet(name, **fields) is Kind.OTHER


@pytest.mark.parametrize("device_class", ["smoke", "gas", "carbon_monoxide"])
def test_no_word_or_label_makes_less_of_smoke_or_gas(device_class):
    info = EntityInfo("binary_sensor.rain", "Rain", device_class, labels=("tomte_not_a_leak", "tomte_other"))
    assert classify(info).kind is Kind.ALARM


@pytest.mark.parametrize("path", sorted(DAEMON.glob("translations/*.json")), ids=lambda path: path.stem)
def test_both_programs_ship_the_same_moisture_words(path):
    ours, theirs = (json.loads(p.read_text("utf-8")) for p in (path, INTEGRATION / "reading" / path.name))
    assert ours["moisture"] == theirs["moisture"]


@pytest.mark.parametrize(
    ("name", "fields", "kind"),
    [
        ("Hall thermometer battery", {}, Kind.BATTERY),
        ("Car key battery", {}, Kind.BATTERY),
        ("Car port motion battery", {}, Kind.BATTERY),
        ("Health band battery", {}, Kind.BATTERY),
        ("Sonnenschutz Akku", {}, Kind.BATTERY),
        ("Landing battery health", {"entity_id": "binary_sensor.x", "unit": None}, Kind.BATTERY),
        ("UPS battery", {"labels": ("tomte_battery",)}, Kind.BATTERY),
        ("Gate battery", {"unit": "V"}, Kind.OTHER),
        ("Gate battery", {"unit": "kWh"}, Kind.OTHER),
        ("Laptop battery health", {}, Kind.OTHER),
        ("Laptop battery wear", {}, Kind.OTHER),
        ("Backup reserve", {}, Kind.OTHER),
        ("House battery", {}, Kind.OTHER),
        ("Rack UPS charge", {}, Kind.OTHER),
        ("Bluebell battery", {"device": "Bluebell, Nissan, Leaf"}, Kind.OTHER),
        ("Заряд ИБП", {}, Kind.OTHER),
        ("Износ батареи", {}, Kind.OTHER),
        ("Hausspeicher Ladestand", {}, Kind.OTHER),
    ],
)
def test_only_a_small_devices_charge_is_a_battery(name, fields, kind):
    info = EntityInfo(
        **{"entity_id": "sensor.x", "name": name, "device_class": "battery", "unit": "%"} | fields
    )
    assert classify(info).kind is kind


@pytest.mark.parametrize(
    ("name", "area", "called"),
    [
        ("Sensor 3", "Cellar", "Sensor 3 (Cellar)"),
        ("Smoke, kitchen", "Kitchen", "Smoke, kitchen"),
        ("Marshall's smoke", "Hall", "Marshall's smoke (Hall)"),
        ("Smoke", None, "Smoke"),
    ],
)
def test_an_alarm_names_its_area_once(name, area, called):
    assert alarm_name(name, area) == called
