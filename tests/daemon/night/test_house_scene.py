"""The picture shows the day that the journal tells."""

from datetime import date

import pytest

from tests.support.nights import at
from tomte.gallery.house_scene import of_the_day, under_its_sky
from tomte.gallery.scene import Motif, Scene
from tomte.gallery.symbols import Picture, PictureHistory
from tomte.home.entities import Entity, Kind
from tomte.night.house.facts import HouseDay, Usage, Weather
from tomte.night.house.things import Thing

LAMP = Usage(Thing(Entity("light.hall", "Hall", Kind.LIGHT), "light"), "usual", 3600)
FRIDGE = Usage(Thing(Entity("binary_sensor.fridge", "Fridge", Kind.FRIDGE), "fridge"), "record", 30)
DAY = HouseDay(date(2027, 1, 22), at("2027-01-22 23:30"), (LAMP, FRIDGE))


def test_surprise_is_the_great_figure_and_what_stands_for_nothing_gives_way():
    assert of_the_day(Scene((Motif("fox"),)), DAY, PictureHistory()).symbols == ["fridge", "lamp"]
    told = Scene((Motif("boat", "a-turn"),))
    assert of_the_day(told, DAY, PictureHistory()).motifs == (Motif("fridge"), *told.motifs, Motif("lamp"))


def test_last_nights_great_figure_stands_back():
    past = PictureHistory([Picture(None, Scene((Motif("fridge"),)))])
    assert of_the_day(Scene(), DAY, past).symbols == ["lamp", "fridge"]


@pytest.mark.parametrize(
    ("night", "weather", "painted"),
    [
        ("2027-01-22", Weather("rain", "cloud"), ("clouds", "rain")),
        ("2027-01-22", Weather("sun", "sun"), ("moon", "dry")),  # the moon was full
        ("2027-02-06", Weather("sun", "sun"), ("stars", "dry")),  # and new
        ("2027-02-06", None, ("aurora", None)),
    ],
)
def test_sky_is_the_real_one_where_it_is_known(night, weather, painted):
    day = HouseDay(date.fromisoformat(night), at(f"{night} 23:30"), weather=weather)
    scene = under_its_sky(Scene(sky="aurora"), day)
    assert (scene.sky, scene.weather) == painted
