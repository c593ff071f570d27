"""German as it is typed in a hurry, and as the south speaks it. The sentences are model-written."""

import pytest

from tests.support.errands import SHOPPING
from tests.support.furnished import brief
from tests.support.german_home import move_in
from tests.support.house import ANNA, BEN
from tests.support.sensed import record
from tomte.conversation.grammar.sentence import Sentence


@pytest.fixture
async def home(plain):
    plain.errands = errands = await move_in(plain)
    errands.lists[SHOPPING] = ["Milch"]
    errands.plan("Zahnarzt", 12, 16)
    errands.forecast("daily", 11, 0, ("cloudy", 5), ("rainy", 6))
    record(plain, "person.ben", "10 18:00 home", "11 07:40 not_home")
    return plain


async def last_answer(home, said, person=ANNA):
    """Slashes part the turns of one conversation."""
    turns = said.split(" / ")
    return [await home.talk(turn, person, conversation=said, language="de") for turn in turns][-1]


def test_a_short_form_is_read_in_full_and_kept_as_written():
    sentence = Sentence.of("Wenn's nimmer regnet, is gut", "de")
    assert sentence.line == " wenn es nicht mehr regnet ist gut "
    assert sentence[:4].spelled() == "Wenn's nimmer"


async def test_commands(home):
    wanted = {
        "machs licht im flur an": "TurnOn light.flur",
        "dreh das licht im flur auf": "TurnOn light.flur",
        "dreh das licht im flur etwas auf": "Adjust light.flur brightness 15",
        "zuend das licht im flur an": "TurnOn light.flur",
        "mach die storen im wohnzimmer runter": "TurnOff cover.links, TurnOff cover.rechts",
        "mach die stehlampe an / und wieder aus": "TurnOn light.steh, TurnOff light.steh",
        "mach die dachbodenlampe an / mach sie wieder aus": "",
        "mach das radio aus das nervt": "TurnOff media_player.radio",
        "mach das licht in der kueche net aus": "",
    }
    found = {}
    for said in wanted:
        home.taken.clear()
        await last_answer(home, said)
        found[said] = brief(home.taken)
    assert found == wanted


async def test_questions(home):
    wanted = {
        "is die haustuer zu": "ist abgeschlossen",
        "wieviel grad hats draussen": "3 °C",
        "brauch ich morgen nen hut": "regnerisch",
        "regnets morgen": "Ja. Es soll morgen regnen",
        "wann ist ben heute los": "um 07:40 Uhr weggegangen",
        "is milch auf der liste": "Ja, du hast Milch",
        "steht milch schon drauf": "Ja, du hast Milch",
        "was steht auf der liste aufgaben": "nichts auf der Liste „Aufgaben“",
        "sag den zahnarzt morgen ab": "nicht verschieben oder löschen",
    }
    answers = {said: await last_answer(home, said) for said in wanted}
    assert {said: answer for said, answer in answers.items() if wanted[said] not in answer} == {}


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("weck mich morgen um viertel ab sechs", "morgen um 06:15 Uhr"),
        ("weck mich in ner stunde wieder auf", "heute um 13:00 Uhr"),
        ("kannst mich morgen mittag an die post erinnern", "morgen um 12:00 Uhr: die post"),
        ("erinner mich dienstags um 19 uhr an muell / erinner mich morgen nimmer an muell", "ausfallen"),
        ("sag bescheid wenn ben kommt / brauchst mir doch nicht bescheid sagen", "Gelöscht"),
        ("sag dem ben dass ich im stau steh", "an Ben: „ich steh im stau“"),
        ("sag ben dass ich ihn lieb hab", "„ich hab dich lieb“"),
        ("schreib topfen obers und semmeln auf die einkaufsliste", "topfen, obers und semmeln"),
        ("lass mich bis 3 in ruhe", "erst heute um 15:00 Uhr wieder"),
        ("bis 3 bitte nicht stoeren", "erst heute um 15:00 Uhr wieder"),
        ("keine nachrichten mehr bis 15 uhr", "erst heute um 15:00 Uhr wieder"),
        ("schreib mir bis 7 uhr werktags nicht", "vor 07:00 Uhr montags bis freitags"),
    ],
)
async def test_requests(home, said, wanted):
    assert wanted in await last_answer(home, said)


@pytest.mark.parametrize("denial", ["nich", "net", "ned", "nix davon"])
async def test_no_message_is_sent_that_is_denied(home, denial):
    await last_answer(home, f"sag ben {denial} dass ich gekuendigt hab")
    await home.wait(minutes=1)
    assert not [sent for sent in home.delivered(BEN) if "gekuendigt" in sent.text]


@pytest.mark.parametrize(
    ("said", "known"),
    [
        (
            "merk dir dass der torcode 1234 ist / merk dir dass der torcode 5678 ist / wie ist der torcode",
            "der torcode ist 5678",
        ),
        ("merk dir dass das wlan passwort hase7 ist / wie ist das passwort", "das wlan passwort ist hase7"),
        ("merk dir dass der pass bei frau huber ist / wo is der pass", "der pass ist bei frau huber"),
        ("merk dir dass leo keine nuesse essen darf / darf leo nuesse essen", "leo darf keine nuesse essen"),
        ("merk dir mia vertraegt keine milch / was vertraegt mia nicht", "mia vertraegt keine milch"),
        ("merk dir leo wiegt 18 kilo / wieviel wiegt leo", "leo wiegt 18 kilo"),
        (
            "Merk dir, Mia geht in die Kita / Mia geht jetzt in den Tanzkurs / Was weißt du über Mia?",
            "Mia geht in die Kita; Mia geht jetzt in den Tanzkurs",
        ),
        (
            "Merk dir, Leo fährt ins Hallenbad / Leo fährt jetzt in die Halle / Was weißt du über Leo?",
            "Leo fährt ins Hallenbad; Leo fährt jetzt in die Halle",
        ),
    ],
)
async def test_facts(home, said, known):
    assert await last_answer(home, said) == f"Ich habe mir gemerkt: {known}."


async def test_a_fact_is_found_to_be_forgotten(home):
    answer = await last_answer(home, "merk dir oma mag keine rosen / vergiss das mit den rosen")
    assert answer == "Soll ich „oma mag keine rosen“ vergessen?"


async def test_a_speaker_asks_whose_secret_it_is(home):
    secrets = [
        "die pin von meiner bankomatkarte ist 7733",
        "der code fuer die kreditkarte ist 7733",
        "annas pin ist 9911",
        "mein handycode ist 8080",
        "4711 ist meine pin",
        "das passwort fuer mein onlinebanking ist hase77",
        "ich bin schwanger aber sags keinem",
        "ich hab gekuendigt ben weiss noch nix davon",
        "die weihnachtsgeschenke sind im keller",
        "das christkind bringt ben ein fahrrad",
    ]
    shared = ["das wlan passwort ist hase77", "der torcode ist 1234"]
    answers = {fact: await last_answer(home, f"merk dir {fact}", None) for fact in (*shared, *secrets)}
    assert [fact for fact, answer in answers.items() if "Wer spricht da?" in answer] == secrets
