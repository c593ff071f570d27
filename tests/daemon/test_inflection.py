"""Values in the form that their sentence asks for, with German as the language that needs it most."""

import re
from string import Formatter

import pytest

from script.devkit.generate import catalogue
from script.devkit.paths import ROOT
from tomte.conversation.reports import is_report
from tomte.home.findings import Finding
from tomte.home.times import DAY, HOUR
from tomte.inflection import Inflector
from tomte.language import filled, say, wordings
from tomte.mind.wording import sentence
from tomte.names import spoken

LANGUAGES = sorted(path.name for path in (ROOT / "translations").iterdir())


def texts(tree):
    if isinstance(tree, str):
        yield tree
    else:
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from texts(branch)


def test_forms_apply_in_turn_and_a_value_stays_text():
    inflector = Inflector({"plural": [["y$", "ie"], ["$", "s"]], "sure": [["^", "the "]]})
    said = inflector.format("{a:plural,sure,capital}, {b:sure}, {c}", a="pony", b=r"{a} \1", c=3)
    assert said == r"The ponies, the {a} \1, 3"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_form_that_a_sentence_asks_for_exists(language):
    own = catalogue(language, "daemon")
    lines = texts({key: own[key] for key in own.keys() - {"forms", "plurals", "words"}})
    specs = {spec for line in lines for _, _, spec, _ in Formatter().parse(line) if spec}
    chosen = {spec for outer in specs for _, _, spec, _ in Formatter().parse(outer) if spec}
    asked = {form for spec in specs | chosen if "{" not in spec for form in spec.split(",")}
    given = {new for spec in chosen for _, new in own["forms"][spec.split(",")[-1]] if new}
    assert (asked | given) - {"capital"} == own["forms"].keys()


@pytest.mark.parametrize(
    ("lasted", "said"), [(60, "1 Minute"), (30 * HOUR, "30 Stunden"), (3 * DAY, "3 Tagen")]
)
def test_german_length_takes_the_dative_after_seit(lasted, said):
    finding = Finding(kind="open", about="binary_sensor.door", name="Haustür", since=0, due=0)
    assert sentence(finding, "de", lasted) == f"Haustür ist seit {said} offen."


@pytest.mark.parametrize(
    ("name", "sort", "said"),
    [
        ("Kühlschrank", None, "der Kühlschrank, für den Kühlschrank, mit dem Kühlschrank, vom Kühlschrank"),
        ("Haustür Kontakt", None, "die Haustür, für die Haustür, mit der Haustür, von der Haustür"),
        ("Radio", "media", "das Radio, für das Radio, mit dem Radio, vom Radio"),
        ("Flur", "light", "das Licht „Flur“, für das Licht „Flur“, mit dem Licht „Flur“, vom Licht „Flur“"),
        ("die Dicke", None, "„die Dicke“, für „die Dicke“, mit „die Dicke“, von „die Dicke“"),
        (
            "Tür oben Ofen",
            None,
            "„Tür oben Ofen“, für „Tür oben Ofen“, mit „Tür oben Ofen“, von „Tür oben Ofen“",
        ),
    ],
)
def test_german_noun_is_declined_and_any_other_name_is_quoted(name, sort, said):
    line = "{name}, für {name:accusative}, mit {name:dative}, {name:von}"
    assert filled("de", line, name=spoken("de", "house", name, sort)) == said


def test_each_common_german_noun_has_an_article():
    nouns = [*wordings("de", "common_names.places"), *wordings("de", "common_names.things")]
    said = [spoken("de", "noticing", noun.replace("*", "neben").title()) for noun in nouns]
    assert [name for name in said if not re.match("(der|die|das) ", name)] == []


@pytest.mark.parametrize(
    ("room", "said"),
    [
        ("Flur", "Im Flur"),
        ("Küche", "In der Küche"),
        ("Dachterrasse", "Auf der Dachterrasse"),
        ("Balkon", "Auf dem Balkon"),
        ("EG Süd", "Im Bereich „EG Süd“"),
    ],
)
def test_german_room_takes_its_own_preposition(room, said):
    assert filled("de", "{name:in,capital}", name=spoken("de", "noticing", room)) == said


@pytest.mark.parametrize(
    ("key", "values", "said"),
    [
        (
            "questions.happened",
            {"name": "Ben", "event": "ist nach Hause gekommen", "when": "heute um 17:05 Uhr"},
            "Ben ist heute um 17:05 Uhr nach Hause gekommen.",
        ),
        (
            "questions.never",
            {"name": "Haustür", "event": "wurde geöffnet", "start": "3. März"},
            "Ich habe keinen Eintrag, dass Haustür seit dem 3. März geöffnet wurde.",
        ),
        ("questions.between", {"start": "08:00", "end": "09:30"}, "von 08:00 bis 09:30 Uhr"),
        ("questions.between", {"start": "3. März", "end": "5. März"}, "vom 3. März bis 5. März"),
        (
            "talk.is_now",
            {"name": "Radio", "state": "beim Abspielen, bei 30 %"},
            "Radio spielt gerade, bei 30 %.",
        ),
        ("talk.is_now", {"name": "Keller", "state": "-1,5 °C"}, "Keller liegt bei -1,5 °C."),
        ("talk.is_now", {"name": "Radio", "state": "aus"}, "Radio ist aus."),
        ("watches.reads", {"name": "Sensor 1.2", "value": "24.5 °C"}, "Sensor 1.2 liegt bei 24,5 °C."),
        (
            "watches.will_tell",
            {"who": "dich und Ben", "text": "wenn es regnet"},
            "Ich sage dir und Ben Bescheid, wenn es regnet.",
        ),
        ("lists.on_as_named", {"name": "Einkaufsliste"}, "auf der Einkaufsliste"),
        ("lists.to_as_named", {"name": "Einkaufszettel"}, "auf den Einkaufszettel"),
        ("lists.from_with_noun", {"name": "Baumarkt"}, "von der Liste „Baumarkt“"),
        (
            "explain.held",
            {"time": "23:10, 2027-01-09", "text": "Hallo", "reason": "Ruhezeit war"},
            "Am 09.01.2027 um 23:10 Uhr habe ich „Hallo“ zurückgehalten, weil Ruhezeit war.",
        ),
    ],
)
def test_german_sentence_puts_its_values_in_order_and_case(key, values, said):
    assert say("de", key, **values) == said


@pytest.mark.parametrize(
    ("name", "verb"),
    [
        ("Blinds", "are"),
        ("Bedroom curtains (Upstairs)", "are"),
        ("Lights in the hall", "are"),
        ("Kitchen spots 2", "are"),
        ("Bedroom blind", "is"),
        ("Switch for the lights", "is"),
        ("Night light (Stairs)", "is"),
        ("Curtains position", "is"),
        ("Gas", "is"),
        ("James", "is"),
    ],
)
def test_an_english_verb_agrees_with_the_name(name, verb):
    assert say("en", "talk.is_now", name=name, state="open") == f"{name} {verb} open."


@pytest.mark.parametrize(("name", "has", "was"), [("Gates", "have", "were"), ("Gate", "has", "was")])
def test_so_do_the_verbs_of_the_past(name, has, was):
    assert say("en", "concerns.open", name=name, duration="an hour") == f"{name} {has} been open for an hour."
    assert say("en", "questions.was_then", name=name, state="open", when="then") == f"{name} {was} open then."
    opened = say("en", "questions.happened", name=name, event=say("en", "events.open"), when="then")
    assert opened == f"{name} {was} opened then."


def test_a_report_is_known_in_the_plural():
    assert is_report("Blinds are closed.", "en")
