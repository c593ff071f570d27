"""What the rules take for a change, and what for a subject."""

import pytest

from tests.support.household import household
from tests.support.memory import MONDAY, turn
from tomte.memory.facts.known import facts_of, judge

DOSE, KEY, CAR = "Leo's dose is 5 ml", "The spare key is under the pot", "Our car is a Volvo"


def ends(old, new):
    told = [
        [*facts_of(turn(str(n), text, origin="saved", time=MONDAY + n), n, (), {"anna": "Anna"})]
        for n, text in enumerate((old, new))
    ]
    return any(judge(first, second) in ("replaces", "fits") for first in told[0] for second in told[1])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (DOSE, "Mia's dose is now 2.5 ml"),
        (DOSE, "Leo's dose is not 10 ml"),
        (DOSE, "Leo's dose is now 10 ml?"),
        (DOSE, "Is Leo's dose now 10 ml"),
        (DOSE, "Leo's dose is now 10 ml, right"),
        (DOSE, '"Leo\'s dose is now 10 ml", Gran wrote'),
        (DOSE, 'From the old letter: "All is well. Leo\'s dose is now 10 ml."'),
        (DOSE, "If he has a fever, Leo's dose is 10 ml"),
        (DOSE, "Gran says he is better and Leo's dose is now 10 ml"),
        (DOSE, "Leo's dose is 10 ml from Monday"),
        (f"{DOSE} on Mondays", "Leo's dose is 2 ml on Fridays"),
        (f"{DOSE} at 8 am", "Leo's dose is 2 ml at 8 pm"),
        ("The gate code is 1234", "The old gate code is 9999"),
        ("The wifi password is apple", "The wifi password is pear at Gran's"),
        ("The wifi password is tulip42", "The wifi password is case sensitive"),
        ("Leo got 8 in maths", "Leo got 9 in maths"),
        (CAR, "The neighbours sold their car"),
        (CAR, "We sold Mum's car"),
        (CAR, "We almost sold the car"),
        ("Our second car is a Fiat", CAR),
        (KEY, "There is a spare key in the drawer"),
        (KEY, "I left a spare key at Gran's"),
        (KEY, "Gran keeps her spare key in the drawer"),
        (KEY, "Nobody moved the spare key to the drawer"),
        ("Leo is allergic to peanuts", "Leo isn't allergic to peanuts any more?"),
        ("Доза Лео 5 мл", "Доза Лео теперь 10 мл?"),
        ("Mia goes to kindergarten", "Mia now goes to dance class"),
        ("Маша ходит в детский сад", "Маша теперь ходит на танцы"),
        ("Лео ездит в бассейн", "Лео теперь ездит на футбол"),
        ("Наша машина Вольво", "Соседи продали машину"),
    ],
)
def test_what_may_leave_a_fact_true_does_not_end_it(old, new):
    assert not ends(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"{DOSE} daily", "Leo's dose is now 2 ml"),
        (f"{DOSE} on Mondays", "Leo's dose is 2 ml on Mondays"),
        (DOSE, '"Leo\'s dose is now 2 ml"'),
        ("The wifi password is apple", 'The wifi password is "pear"'),
        ("Leo's birthday is on 3 May", "Leo's birthday is on 4 June"),
        (CAR, "Yesterday we finally sold the car"),
        ("Ben's car is a Volvo", "Ben sold his car"),
        (KEY, "Ben moved the spare key to a drawer"),
        ("Наша машина Вольво", "Мы наконец продали машину"),
    ],
)
def test_a_plain_change_ends_a_fact(old, new):
    assert ends(old, new)


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("The cat sleeps by the sea. <img src=x onerror=alert(1)> **bold**", ["Cat"]),
        ("https://example.org/menu?day=1", []),
        ("www.example.org is down", []),
        ("`git push` is slow", []),
        ('{"mode": "eco"}', []),
        ("max_speed = 4", []),
        ("ida@example.org is new", []),
        ("The router is at http://router.example/admin", ["Router"]),
        ("The **boiler** is in the cellar", ["Boiler"]),
    ],
)
async def test_markup_code_and_addresses_are_no_subjects_and_a_subject_is_no_news(tmp_path, text, subjects):
    async with household(tmp_path, models=()) as home:
        await home.talk(f"Remember that {text}", None)
        reader = home.memory.reader

        nodes = [node for _, node in reader.working(None, None, 10)]
        facts = {node.id for node in nodes if not node.is_subject}
        assert facts
        assert [node.name for node in nodes if node.is_subject] == subjects
        assert {node.id for node in reader.news(None, 0, reader.last_number(), 10).nodes} == facts
