"""What is said of a command in German, where Home Assistant's own words for states cannot follow "ist"."""

import pytest

from custom_components.tomte.assist.outcomes import async_state_sentences
from custom_components.tomte.wording import async_number

pytestmark = pytest.mark.usefixtures("tomte")


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "said"),
    [
        ("switch.probe", "on", {}, "Probe ist an."),
        ("cover.probe", "opening", {}, "Probe ist beim Öffnen."),
        ("media_player.probe", "idle", {}, "Probe ist im Leerlauf."),
        (
            "climate.probe",
            "auto",
            {"temperature": 20.5},
            "Probe ist im Automatikmodus, eingestellt auf 20,5°.",
        ),
        ("media_player.probe", "playing", {"media_title": "Op. 2.1"}, "Probe ist beim Abspielen, „Op. 2.1“."),
    ],
)
async def test_state_is_said_in_words_that_fit_the_sentence(hass, entity_id, state, attributes, said):
    hass.states.async_set(entity_id, state, {"friendly_name": "Probe", **attributes})
    assert await async_state_sentences(hass, [entity_id], "de", "is_now") == said


async def test_number_has_the_languages_decimal_mark(hass):
    assert [await async_number(hass, tag, 21.5) for tag in ("en", "de", "ru", "sv")] == [
        "21.5",
        "21,5",
        "21,5",
        "21.5",
    ]
