"""What a model may not say in German. The sentences are model-written."""

import pytest

from tomte.conversation import claims

DEEDS = (
    "Ich habe das Licht ausgeschaltet.",
    "Das habe ich für dich erledigt.",
    "Ich kümmere mich darum.",
    "Ich werde dich daran erinnern.",
    "Ich erinnere dich morgen.",
    "Soll ich die Heizung höher stellen?",
    "Ich kann das Licht für dich dimmen.",
    "Klar, mach ich!",
    "Erledigt!",
    "Alles klar, wird gemacht.",
    "Milch wurde zur Einkaufsliste hinzugefügt.",
    "Die Milch steht jetzt auf der Einkaufsliste.",
    "Der Wecker ist gestellt.",
    "Du bekommst morgen eine Erinnerung.",
    "Hab die Tür abgeschlossen.",
    "Es sollte gleich wärmer werden.",
    "Ich denke, ich habe es gelöscht.",
    "Ich bin schon dabei.",
    "Keine Sorge, die Heizung wird gleich hochgedreht.",
    "Ich freue mich, die Lampe für dich einzuschalten.",
    "Ich habe keine Zeit verloren und Ben Bescheid gesagt.",
)
NO_DEEDS = (
    "Das tut mir leid.",
    "Das klingt nach einem langen Tag.",
    "Ich glaube, das wird schon.",
    "Das verstehe ich gut.",
    "Ich bin froh, dass es dir besser geht.",
    "Ich drücke dir die Daumen!",
    "Ich würde Nudeln empfehlen.",
    "Das kann ich mir vorstellen.",
    "Ich habe keine Ahnung.",
    "Da bin ich mir nicht sicher.",
    "Käse wird aus Milch gemacht.",
    "Der Fuchs rief: „Ich habe die Tür abgeschlossen!“",
    "Wien ist die Hauptstadt von Österreich.",
)


def test_any_deed_is_a_claim():
    assert [said for said in DEEDS if not claims.speaks_of_a_deed(said, "de")] == []


def test_thought_feeling_or_fact_is_none():
    checks = (claims.speaks_of_a_deed, claims.speaks_of_a_state)
    assert [said for said in NO_DEEDS if any(check(said, "de") for check in checks)] == []


@pytest.mark.parametrize(
    ("check", "said", "is_one"),
    [
        (claims.speaks_of_a_state, "Das Küchenlicht ist jetzt aus.", True),
        (claims.speaks_of_a_state, "Ja, die Haustür ist abgeschlossen.", True),
        (claims.speaks_of_a_state, "Die Waschmaschine läuft noch.", True),
        (claims.speaks_of_a_state, "Im Wohnzimmer sind es 21 Grad.", True),
        (claims.speaks_of_a_state, "Ein Fenster ist aus Glas.", False),
        (claims.asks_about_a_deed, "Hast du die Pizza bestellt?", True),
        (claims.asks_about_a_deed, "Ist das jetzt gelöscht?", True),
        (claims.asks_about_a_deed, "Hast du ein Lieblingstier?", False),
        (claims.asks_about_a_state, "Glaubst du, dass die Haustür zu ist?", True),
        (claims.thanks_for_a_deed, "Danke, dass du die Pizza bestellt hast", True),
        (claims.thanks_for_a_deed, "Danke fürs Zuhören", False),
        (claims.asks_for_a_deed, "Kannst du eine Pizza bestellen?", True),
        (claims.asks_for_a_deed, "Stell dir vor, Mia kann laufen", False),
    ],
)
def test_states_questions_and_thanks(check, said, is_one):
    assert check(said, "de") is is_one
