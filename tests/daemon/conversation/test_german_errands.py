"""Lists, the calendar and the weather in German, on Monday at noon. The sentences are model-written."""

import pytest

from tests.support.errands import JOBS, SHOPPING
from tests.support.german_home import move_in


@pytest.fixture
async def errands(plain):
    stand_in = await move_in(plain)
    stand_in.plan("Zahnarzt", 12, 10, location="Hauptstraße 3")
    stand_in.plan("Elternabend", 14, 19)
    stand_in.forecast("hourly", 11, 12, *[("cloudy", 4)] * 20, *[("rainy", 6)] * 28)
    return stand_in


async def lists_after(errands, sentences):
    """The shopping list, which held butter, and after a bar the tasks."""
    found = {}
    for said in sentences:
        errands.lists = {SHOPPING: ["Butter"], JOBS: []}
        await errands.home.talk(said, conversation=said, language="de")
        found[said] = " | ".join(filter(None, map(", ".join, errands.lists.values())))
    return found


async def lacking(errands, cases):
    """The answers that do not hold the words they should."""
    answers = {said: await errands.home.talk(said, conversation=said, language="de") for said in cases}
    return {said: answer for said, answer in answers.items() if cases[said] not in answer}


async def test_items_are_added_and_struck(errands):
    cases = {
        "Setz Milch auf die Einkaufsliste": "Butter, Milch",
        "Schreib Eier, Mehl und Zucker auf den Einkaufszettel": "Butter, Eier, Mehl, Zucker",
        "milch eier und brot auf die liste": "Butter, Milch, Eier, Brot",
        "Füge Tomaten zur Einkaufsliste hinzu": "Butter, Tomaten",
        "Kannst du bitte Klopapier auf die Einkaufsliste setzen?": "Butter, Klopapier",
        "Auf die Einkaufsliste müssen noch Windeln": "Butter, Windeln",
        "Ergänze die Einkaufsliste um Senf": "Butter, Senf",
        "Oh Mist, wir haben keine Hafermilch mehr": "Butter, Hafermilch",
        "Der Kaffee ist alle": "Butter, Kaffee",
        "Schreib Ben anrufen und Koffer packen auf meine To-do-Liste": "Butter | Ben anrufen, Koffer packen",
        "Setz Zaun streichen auf die Aufgabenliste": "Butter | Zaun streichen",
        "Streich Butter von der Einkaufsliste": "",
        "Hak die Butter ab": "",
        "Butter hab ich schon geholt": "",
        "Wir brauchen keine Butter mehr": "",
    }
    assert await lists_after(errands, cases) == cases


async def test_what_only_sounds_like_it_changes_no_list(errands):
    sentences = (
        "Setz Milch nicht auf die Einkaufsliste",
        "Lösch die Butter nicht von der Liste",
        "Setz Milch auf die Einkaufsliste und mach das Licht aus",
        "Haben wir keine Milch mehr?",
        "Wir haben keine Zeit mehr",
        "Ich brauche einen Kaffee",
        "Der Akku ist leer",
        "Ich habe keine Butter gekauft",
        "Setz dich auf die Couch",
    )
    assert await lists_after(errands, sentences) == dict.fromkeys(sentences, "Butter")


async def test_questions_are_answered(errands):
    errands.lists[SHOPPING] = ["Butter", "Äpfel"]
    cases = {
        "Lies mir die Einkaufsliste vor": "Butter und Äpfel",
        "Was müssen wir noch einkaufen?": "Butter und Äpfel",
        "stehen aepfel auf der einkaufsliste": "Ja,",
        "Was steht morgen an?": "Zahnarzt um 10:00 Uhr",
        "Haben wir am Donnerstagabend was vor?": "Elternabend um 19:00 Uhr",
        "Wann ist mein Zahnarzttermin?": "morgen von 10:00 bis 11:00 Uhr",
        "Um wie viel Uhr ist der Elternabend": "am Donnerstag von 19:00",
        "Wo ist der Zahnarzt?": "Hauptstraße 3",
        "Ist am Wochenende irgendwas?": "nichts",
        "Regnet es morgen?": "Ja.",
        "Regnet es morgen beim Fußball?": "Ja.",
        "Brauche ich morgen einen Schirm?": "Nimm einen Schirm mit.",
        "Gib mir die Wettervorhersage für morgen": "regnerisch",
        "Wie ist das Wetter in Hamburg?": "nicht das in Hamburg",
        "Guten Morgen": "Guten Morgen, Anna.",
    }
    assert await lacking(errands, cases) == {}


async def test_events_are_entered(errands):
    cases = {
        "Trag Friseur am Freitag um 15 Uhr in den Kalender ein": ": Friseur, am Freitag von 15:00",
        "Trag für Samstag Omas Geburtstag in den Familienkalender ein": ": Omas Geburtstag, am Samstag",
        "Erstelle einen Termin Yoga morgen um 18 Uhr": ": Yoga, morgen von 18:00",
        "Kannst du Schwimmen am Mittwoch um 16 Uhr in den Kalender eintragen?": ": Schwimmen, am Mittwoch",
    }
    assert await lacking(errands, cases) == {}
    assert len(errands.home.events) == 2 + len(cases)
