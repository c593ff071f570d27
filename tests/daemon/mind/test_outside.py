from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tomte.core.runtime import Forgot
from tomte.errors import TomteError
from tomte.mind import outside
from tomte.mind.state import Signal
from tomte.protocol import Explain, Spoke, dumps

DRY = Signal("mqtt", "garden/soil", "The plants are dry", "below", "20", minutes=30, unit="%")
SWEETS = Signal("skill.calories", "today", "Past your goal", "above", "2500", unit="kcal", person="anna")


def feel(house, signal, value, **options):
    house.runtime.act(lambda m: outside.feel(m, signal, value, **options))


def test_signal_is_told_once_it_has_held_and_cleared_when_it_ends(house):
    feel(house, DRY, "18")
    house.wait(minutes=20)
    feel(house, DRY, "12")
    house.restart()
    house.wait(hours=2)
    assert house.heard() == ["12:30 The plants are dry, for 30 minutes now (12 %)."]
    feel(house, DRY, "55")
    house.wait(minutes=1)
    assert house.cleared() == [house.delivered()[0].tag]


def test_signal_waits_for_morning_and_is_dropped_if_it_goes_stale(build):
    fresh, stale = build("2027-01-11 23:30"), build("2027-01-11 23:30")
    feel(fresh, DRY, "18")
    feel(stale, DRY, "18", until=stale.now + 3600)
    for house in (fresh, stale):
        house.wait_until("09:00")
    assert ([line[:5] for line in fresh.heard()], stale.heard()) == (["08:00"], [])


def test_nothing_is_said_while_the_source_is_out_of_reach(house):
    feel(house, DRY, "18")
    house.runtime.act(lambda m: outside.doubt(m, DRY))
    house.wait(hours=1)
    assert (house.heard(), house.reasons()) == ([], ["unavailable"])
    feel(house, DRY, "17")
    house.wait(minutes=1)
    assert house.heard() == ["13:01 The plants are dry, for 61 minutes now (17 %)."]


def test_private_signal_reaches_only_its_person_and_is_erased_with_them(build):
    house = build(people=(ANNA, BEN))
    feel(house, SWEETS, "2600")
    house.wait(minutes=5)
    assert (len(house.heard(ANNA)), house.heard(BEN)) == (1, [])
    assert "2600" in dumps(house.send(Explain(user_id=ANNA.user_id)))
    shown = [house.send(Explain(user_id=BEN.user_id)), house.send(Explain()), house.seen(Spoke), house.status]
    assert not any(word in dumps(shown) for word in ("2600", "goal", "calories"))
    house.send(Forgot(lambda _: False, "anna"))
    assert "Past your goal" not in dumps([house.mind, list(house.store.decisions())])


@pytest.mark.parametrize(
    ("signal", "value", "cause"),
    [
        (replace(DRY, limit="dry"), "1", "below needs a number"),
        (replace(DRY, minutes=float("nan")), "1", "waits for 0 to"),
        (replace(DRY, person="nobody"), "1", "no person"),
        (DRY, "1" * 81, "80 characters"),
    ],
)
def test_bad_signal_is_refused(house, signal, value, cause):
    with pytest.raises(TomteError, match=cause):
        feel(house, signal, value)


def test_one_source_cannot_crowd_out_the_others(house):
    for number in range(outside.MAX_SIGNALS):
        feel(house, replace(DRY, key=str(number)), "1")
    with pytest.raises(TomteError, match="50 signals"):
        feel(house, DRY, "1")
    feel(house, SWEETS, "2600")
    house.runtime.act(lambda m: outside.drop(m, "mqtt"))
    assert [felt.signal for felt in house.mind.signals.values()] == [SWEETS]
