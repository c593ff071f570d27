"""A thing's name within a sentence."""

import pytest

from tomte.names import spoken


@pytest.mark.parametrize(
    ("language", "name", "sort", "said"),
    [
        ("en", "Front Door", None, "the front door"),
        ("en", "Fridge contact", None, "the fridge"),
        ("en", "Living room TV", "media", "the living room TV"),
        ("en", "Kitchen", "light", "the kitchen light"),
        ("en", "Kitchen", None, "the kitchen"),
        ("en", "Kitchen plug", None, "Kitchen plug"),
        ("en", "Anna's lamp", "light", "Anna's lamp"),
        ("en", "Wardrobe 1", None, "Wardrobe 1"),
        ("en", "Bosch power", "laundry", "Bosch"),
        ("en", "Холодильник", None, "Холодильник"),
        ("ru", "Входная дверь", None, "входная дверь"),
        ("ru", "Fridge", None, "«Fridge»"),
    ],
)
def test_common_noun_is_said_as_people_say_it_and_any_other_name_is_kept(language, name, sort, said):
    assert spoken(language, "house", name, sort) == said
