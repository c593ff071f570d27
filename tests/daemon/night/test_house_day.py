"""The facts of the house's day, and their words. The day that is told is Monday 25 January."""

from dataclasses import replace
from datetime import date
from string import Formatter

import pytest

from script.devkit.generate import catalogue
from tests.support.nights import at
from tomte.home.entities import classify
from tomte.home.model import Description, Home
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.night.house import growth, wording
from tomte.night.house.calendar import Calendar, Sight, told_until
from tomte.night.house.diary import Diary
from tomte.night.house.facts import Theory
from tomte.night.house.measuring import Runs
from tomte.night.house.reading import House, read_house_day
from tomte.night.house.voice import Voice
from tomte.protocol import Change, EntityInfo, Window
from tomte.replay.furnished import PROGRAMMES, WASHER
from tomte.replay.generated import ZONE

FRIDGE = EntityInfo("binary_sensor.fridge", "Fridge contact", "door", "Kitchen")
DOOR = EntityInfo("binary_sensor.front_door", "Front door", "door", "Hall")
LAMP = EntityInfo("light.kitchen", "Kitchen", area="Kitchen")
SMOKE = EntityInfo("binary_sensor.smoke", "Hall smoke", "smoke", "Hall")
WEATHER = EntityInfo("weather.home", "Home")
MIDNIGHT, NIGHT = at("2027-01-25 00:00"), at("2027-01-25 23:30")


def spell(info, start, seconds=20):
    return [Change(info.entity_id, "on", start), Change(info.entity_id, "off", start + seconds)]


def daily(info, counts, seconds=20):
    """Each half hour from 08:00, so often on each day up to the one that is told."""
    first = MIDNIGHT - (len(counts) - 1) * DAY
    starts = [
        first + day * DAY + (16 + n) * HOUR / 2 for day, count in enumerate(counts) for n in range(count)
    ]
    return [Change(info.entity_id, "off", first), *(c for t in starts for c in spell(info, t, seconds))]


def read(infos, changes, *, until=NIGHT, gaps=(), diary=None, all_agree=False, corrections=()):
    def history(after, until, ids):
        return iter(
            sorted((c for c in changes if c.entity_id in ids and c.time <= until), key=lambda c: c.time)
        )

    entities = tuple(classify(info, info.person) for info in infos)
    home = Description(ZONE, "en", entities, ("clara", "anna"), 2, (), Window(0, 0), 10)
    diary = diary or Diary()
    machines = Home(home, history(0, until, home.by_id)).appliances
    runs = {id_: Runs.of(machine, until) for id_, machine in machines.items()}
    house = House(home, ["Clara", "Анна"], MIDNIGHT - 50 * DAY, all_agree, runs=runs)
    return read_house_day(house, history, Calendar(ZONE, until, gaps, diary.until), diary, corrections)


def told(*arguments, language="en", **options):
    return wording.statements(read(*arguments, **options), language, ZONE)


def diary_after(day, diary=None):
    return growth.after(day, Voice("en", diary or Diary(), day.date.toordinal()))


@pytest.mark.parametrize(
    ("counts", "sentence"),
    [
        (
            [6, 7, 5, 6, 8, 6, 7, 14],
            "The fridge opened 14 times, the most in the 7 days that I have to compare.",
        ),
        ([20, 7, 5, 6, 8, 6, 7, 14], "The fridge opened 14 times, where 7 times is the custom."),
        ([9, 8, 9, 10, 9, 2], "The fridge had an easy day, and opened twice. The usual is 9 times."),
        ([0, 6, 7, 5, 6, 8, 6, 0], "The fridge had the day off, after 6 days without one."),
        ([3, 0, 0, 0, 0, 0, 1], "After 5 days of rest, the fridge opened once."),
        ([2, 14], "The fridge opened 14 times, up from twice yesterday."),  # too few days for a usual
    ],
)
def test_a_day_is_judged_against_this_homes_own(counts, sentence):
    assert told([FRIDGE], daily(FRIDGE, counts)) == [sentence]


def test_fact_carries_the_days_events_and_the_state_that_it_began_in():
    changes = daily(FRIDGE, [3, 0, 0, 0, 0, 0, 1])
    (fact,) = read([FRIDGE], changes).facts
    assert fact.events == tuple(changes[-3:])


def test_russian_keeps_a_name_in_the_nominative():
    fridge = replace(FRIDGE, name="Холодильник")
    assert told([fridge], daily(fridge, [20, 7, 5, 6, 8, 6, 7, 14]), language="ru") == [
        "Холодильник сегодня нарасхват: открывали 14 раз, а обычно — 7 раз."
    ]


@pytest.mark.parametrize(
    ("counts", "sentence"),
    [
        ([20, 7, 5, 6, 8, 6, 7, 14], "Der Kühlschrank ging 14-mal auf, sonst eher siebenmal."),
        ([3, 0, 0, 0, 0, 0, 1], "Nach 5 Tagen Ruhe ging der Kühlschrank einmal auf."),
    ],
)
def test_german_gives_a_name_its_article_and_keeps_the_verb_second(counts, sentence):
    fridge = replace(FRIDGE, name="Kühlschrank")
    assert told([fridge], daily(fridge, counts), language="de") == [sentence]


def test_lamp_that_burns_past_four_is_shared_between_the_days():
    changes = [Change(LAMP.entity_id, "off", MIDNIGHT - DAY), *spell(LAMP, MIDNIGHT + 2 * HOUR, 5 * HOUR)]
    assert told([LAMP], changes) == ["In the morning the kitchen light shone for about 3 hours."]


@pytest.mark.parametrize(
    "info",
    [
        EntityInfo("light.a", "Ceiling", area="Bedroom"),
        EntityInfo("binary_sensor.a", "Cabinet", "opening", "Bathroom"),
        EntityInfo("light.a", "Свет", area="Ванная"),
        EntityInfo("binary_sensor.a", "Toilet flush", "running"),
        EntityInfo("light.a", "Clara's lamp", area="Living room"),
        EntityInfo("light.a", "Торшер", area="Комната Анны"),
        EntityInfo("binary_sensor.a", "Kitchen motion", "motion", "Kitchen"),
        EntityInfo("binary_sensor.a", "Couch", "occupancy", "Living room"),
        EntityInfo("binary_sensor.a", "Safe", "opening", "Hall"),
    ],
    ids=lambda info: info.name,
)
def test_nothing_is_told_of_a_person_a_bed_or_a_bathroom_whoever_agrees(info):
    changes = daily(info, [2] * 8 + [20], 15 * MINUTE)
    assert told([info], changes, all_agree=True) == []
    assert told([replace(LAMP, entity_id="light.a")], [replace(c, entity_id="light.a") for c in changes])


@pytest.mark.parametrize("info", [DOOR, EntityInfo("light.study", "Desk lamp", area="Study")])
def test_what_shows_someones_movements_is_told_only_if_all_agree(info):
    changes = daily(info, [2] * 8 + [20], 9 * MINUTE)
    assert (len(told([info], changes)), len(told([info], changes, all_agree=True))) == (0, 1)


def test_use_on_a_day_when_a_resident_was_away_is_neither_told_nor_compared_with():
    anna = EntityInfo("person.anna", "Anna", person="anna")

    def away(start, end):
        moves = (("home", -30 * DAY), ("not_home", start), ("home", end))
        return [*daily(FRIDGE, [2, 14]), *(Change(anna.entity_id, to, MIDNIGHT + time) for to, time in moves)]

    assert told([FRIDGE, anna], away(0, DAY)) == []
    (after,) = told([FRIDGE, anna], away(-DAY, 0))
    assert ("14 times" in after, "yesterday" in after) == (True, False)
    compared = told([FRIDGE], daily(FRIDGE, [2, 14]))
    assert "yesterday" in compared[0]
    assert told([FRIDGE, anna], away(0, DAY), all_agree=True) == compared
    assert told([FRIDGE, anna], away(8 * HOUR, 18 * HOUR)) == compared  # a day at work


def test_that_nobody_went_out_is_never_told_but_a_door_left_open_is():
    changes = daily(DOOR, [4] * 8 + [0])
    assert told([DOOR], changes, all_agree=True) == []
    assert told([DOOR], changes + spell(DOOR, MIDNIGHT + 15 * HOUR, 40 * MINUTE)) == [
        "The front door once stood open for about 40 minutes, which is not the way of this house."
    ]


def test_washer_in_the_bathroom_is_told_by_its_programmes_and_one_that_still_runs_counts():
    washer = EntityInfo("sensor.washer_power", "Washer power", "power", "Bathroom", "W")
    programme = PROGRAMMES[WASHER]
    readings = [(0, 0.4), *((start + minute, watts) for start in (1920, 2820) for minute, watts in programme)]
    changes = [Change(washer.entity_id, str(watts), MIDNIGHT - DAY + m * MINUTE) for m, watts in readings]
    assert told([washer], changes) == ["The washer ran twice."]


def test_excluded_entity_stays_out_though_its_history_is_kept():
    assert told([LAMP], daily(FRIDGE, [2] * 8 + [20])) == []


def test_outage_is_no_quiet_day():
    changes, gap = daily(FRIDGE, [6] * 8 + [0]), (MIDNIGHT + 7 * HOUR, MIDNIGHT + 20 * HOUR)
    assert told([FRIDGE], changes, gaps=(gap,)) == [
        "I lost sight of the house for about 13 hours, so this page has a hole in it."
    ]
    away = [
        Change(FRIDGE.entity_id, state, time) for state, time in zip(("unavailable", "off"), gap, strict=True)
    ]
    assert told([FRIDGE], changes + away) == ["The fridge did not answer for about 13 hours."]


def test_days_of_an_outage_are_no_rest_to_come_back_from():
    gap = (MIDNIGHT - 6 * DAY, MIDNIGHT)
    (fact,) = read([FRIDGE], daily(FRIDGE, [6] + [0] * 6 + [6]), gaps=(gap,)).facts
    assert not fact.is_unusual


def test_restart_is_no_outage_but_some_hours_are():
    assert Sight().at(NIGHT).at(NIGHT + HOUR).gaps == ()
    assert Sight().at(NIGHT).at(NIGHT + 5 * HOUR).gaps == ((NIGHT, NIGHT + 5 * HOUR),)


def test_nothing_is_called_idle_before_the_day_is_over():
    assert told([FRIDGE], daily(FRIDGE, [6] * 8 + [0]), until=MIDNIGHT + 13 * HOUR) == []


def test_night_that_is_caught_up_tells_the_day_that_was_missed():
    next_afternoon = at("2027-01-26 14:00")
    assert told_until(ZONE, NIGHT, next_afternoon) == at("2027-01-26 04:00")
    assert told_until(ZONE, next_afternoon, next_afternoon) == at("2027-01-26 04:00")  # set for that time
    assert told_until(ZONE, None, next_afternoon) == next_afternoon  # asked for
    assert read([], [], until=at("2027-01-26 04:00")).date == date(2027, 1, 25)


def test_day_that_was_told_is_not_told_again():
    changes = daily(FRIDGE, [6] * 8 + [20])
    assert told([FRIDGE], changes, until=NIGHT + MINUTE, diary=diary_after(read([FRIDGE], changes))) == []


def test_yesterday_is_not_quoted_with_another_number_than_its_entry_had():
    changes = [*daily(FRIDGE, [2, 14]), *spell(FRIDGE, MIDNIGHT + HOUR)]
    assert "yesterday" not in told([FRIDGE], changes, diary=Diary(until=NIGHT - DAY))[0]


def test_alarm_in_the_small_hours_is_told_the_next_night_and_with_no_joke():
    changes = [*daily(FRIDGE, [6] * 8 + [20]), *daily(SMOKE, [0, 0]), *spell(SMOKE, MIDNIGHT + 2 * HOUR)]
    day = read([FRIDGE, SMOKE], changes, diary=Diary(until=NIGHT - DAY))
    voice = Voice("en", Diary(), 1)
    assert (wording.account(day, voice, ZONE), wording.outlook(day, voice, ZONE)) == (
        "An alarm went off on Monday at 02:00: Hall smoke. "
        "The fridge opened 20 times, the most in the 8 days that I have to compare.",
        "",
    )


@pytest.mark.parametrize(
    ("states", "sentences"),
    [
        ({-60: "rainy"}, ["Rain again: that makes 3 days running."]),
        ({0: "sunny", 15: "pouring", 17: "sunny"}, ["Sunshine in the morning, rain in the afternoon."]),
        ({0: "sunny", 9: "unavailable"}, []),
    ],
)
def test_weather_is_the_one_that_was_reported(states, sentences):
    changes = [Change(WEATHER.entity_id, state, MIDNIGHT + hour * HOUR) for hour, state in states.items()]
    assert told([WEATHER], changes) == sentences


def test_theory_is_labelled_as_its_own_and_given_up_when_the_days_or_a_person_say_so():
    changes = daily(FRIDGE, [5, 5, 5, 5, 12, 12, 5] * 3)
    day = read([FRIDGE], changes)
    diary = diary_after(day)
    assert list(growth.beliefs(day, diary, Voice("en", diary, 1))) == [
        ("hypothesis", "My own guess is that there is more work for the fridge at weekends.")
    ]
    held = Diary(theories=diary.theories)
    later = read([FRIDGE], daily(FRIDGE, [5] * 21), diary=held)
    assert ([fact.holds for fact in later.facts if isinstance(fact, Theory)], later.theories) == ([False], ())
    assert (
        read([FRIDGE], changes, diary=held, corrections=["The fridge is the same every day"]).theories == ()
    )


def test_remark_is_not_made_twice_in_a_month():
    diary, remarks = Diary(), []
    for day in range(740_000, 740_030):
        voice = Voice("en", diary, day)
        remarks.append(voice.remark("remarks.fridge"))
        diary = replace(diary, told=diary.told | dict.fromkeys(voice.used, day))
    assert sorted(filter(None, remarks)) == sorted(catalogue("en", "daemon")["remarks"]["fridge"])


@pytest.mark.parametrize("section", ["house", "remarks", "wonders", "journal"])
@pytest.mark.parametrize("other", ["de", "ru"])
def test_no_wording_asks_for_a_value_that_english_has_not(other, section):
    def fields(lines):
        return {name for line in lines for _, name, _, _ in Formatter().parse(line) if name}

    english, own = (catalogue(language, "daemon")[section] for language in ("en", other))
    lists = [key for key, lines in english.items() if isinstance(lines, list)]
    assert {key: fields(own[key]) for key in lists} == {key: fields(english[key]) for key in lists}
