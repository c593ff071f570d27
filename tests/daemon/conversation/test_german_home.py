"""Questions about the home, watches, messages and wishes in German. The sentences are model-written."""

from datetime import UTC, datetime

import pytest

from tests.support.german_home import move_in
from tests.support.house import BEN
from tests.support.sensed import record
from tomte.conversation import grammar
from tomte.protocol import Window

CONTEXT = grammar.Context(datetime(2027, 1, 13, 14, 0, tzinfo=UTC), "de", {"ben": "Ben", "mia": "Mia"})
ANSWERS = {
    "Wie warm ist es im Kinderzimmer?": "20,5 °C",
    "Wie ist die Schlafzimmertemperatur?": "17 °C",
    "wie feucht ist es im keller": "64 %",
    "Ist die Haustür abgeschlossen?": "Ja. Haustür",
    "Ist die Haustür zu?": "Haustür (Flur) ist abgeschlossen",
    "ist das kuechenfenster zu": "Ja. Fenster (Küche)",
    "Kannst du mal nachsehen, ob das Fenster im Bad noch auf ist?": "Ja. Badfenster",
    "Sind alle Fenster zu?": "Nein. Badfenster",
    "Welche Lichter sind noch an?": "Deckenlampe (Küche) und Nachtlicht (Kinderzimmer)",
    "Sind die Rollläden im Wohnzimmer unten?": "Nein. Rollladen links",
    "Hab ich die Kaffeemaschine angelassen?": "Nein. Kaffeemaschine",
    "Auf wie viel Grad steht die Heizung im Wohnzimmer?": "21 °C",
    "Ich gehe ins Bett, ist alles abgeschlossen?": "Nein. Kellertür",
    "Ist Ben schon da?": "Nein. Ben",
    "Wie lange ist das Badfenster schon offen?": "20 Minuten",
    "Wie oft wurde die Terrassentür heute geöffnet?": "einmal",
    "Wann ist Ben gestern nach Hause gekommen?": "gestern um 18:00 Uhr",
    "Wie viel Strom haben wir gestern verbraucht?": "9 kWh",
}


@pytest.fixture
async def home(plain):
    await move_in(plain)
    record(plain, "binary_sensor.terrasse", "10 09:00 off", "11 07:30 on", "11 07:35 off")
    record(plain, "binary_sensor.bad", "10 09:00 off", "11 11:40 on")
    record(plain, "person.ben", "10 09:00 not_home", "10 18:00 home", "11 07:40 not_home")
    record(plain, "sensor.netz", "09 09:00 1000", "10 12:00 1009", "11 08:00 1012")
    return plain


async def test_questions_are_answered(home):
    answers = {said: await home.talk(said, conversation=said, language="de") for said in ANSWERS}
    assert {said: answer for said, answer in answers.items() if ANSWERS[said] not in answer} == {}


@pytest.mark.parametrize(
    "said", ["Ist die Gartentür zu?", "Ist das Kellerfenster zu?", "Ist die Haustür morgen offen?"]
)
async def test_no_yes_or_no_about_another_thing_or_time(home, said):
    assert not (await home.talk(said, language="de")).startswith(("Ja", "Nein"))


@pytest.mark.parametrize(
    ("said", "form", "sorts"),
    [
        ("Wie lange braucht die Waschmaschine noch?", "left", {"washer"}),
        ("wann ist die spuelmaschine fertig", "left", {"dishwasher"}),
        ("Ist die Wäsche schon durch?", "done", {"washer", "dryer"}),
        ("Ist noch Wäsche im Trockner?", "load", {"dryer"}),
        ("Hat jemand den Geschirrspüler ausgeräumt?", "emptied", {"dishwasher"}),
    ],
)
def test_question_about_a_machine(said, form, sorts):
    question = grammar.read_machine_question(said, CONTEXT)
    assert (question.form, question.sorts) == (form, sorts)


@pytest.mark.parametrize(
    ("said", "fields"),
    [
        ("Sag mir Bescheid, wenn der Trockner fertig ist", {"condition": "finished", "thing": "Trockner"}),
        ("Kannst du mir Bescheid sagen, sobald Ben nach Hause kommt?", {"condition": "home"}),
        ("Wenn das Tor aufgeht, meld dich", {"clause": "wenn das Tor aufgeht"}),
        ("Warn mich, wenn das Fenster länger als 10 Minuten offen ist", {"lasting": 600}),
        ("Sag Bescheid, wenn Mia um 18 Uhr noch nicht zu Hause ist", {"deadline": "unless"}),
        ("Sag Bescheid, wenn das Tor um 22 Uhr noch offen ist", {"deadline": "if"}),
        ("Gib mir jedes Mal Bescheid, wenn sich im Garten was bewegt", {"every_time": True}),
        ("Sag mir, wenn ich das Fenster offen lasse", {"clause": "wenn das Fenster offen bleibt"}),
        ("Hör auf, die Tür zu beobachten", {"intent": "watch.cancel"}),
        ("Das Baby schläft", {"kind": "asleep", "thing": "das Baby"}),
        ("Wir sind bis Sonntag im Urlaub", {"kind": "away"}),
        ("Ich habe diese Woche Nachtschicht", {"kind": "nights"}),
        ("Stör mich bitte nicht zwischen 13 und 15 Uhr", {"hours": Window(13 * 60, 15 * 60)}),
        ("Wir sind wieder da", {"intent": "wish.end"}),
        ("Habe ich neue Nachrichten?", {"intent": "message.read"}),
    ],
)
def test_watch_or_wish(said, fields):
    request = grammar.read(said, CONTEXT)
    assert {name: getattr(request, name, None) for name in fields} == fields


def test_threshold_has_a_decimal_comma():
    request = grammar.read("Warn mich, wenn die Temperatur im Bad unter 18,5 Grad fällt", CONTEXT)
    assert (request.condition, request.limit.value, request.thing) == ("below", 18.5, "Temperatur Bad")


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("Sag Ben, dass das Essen fertig ist", "das Essen ist fertig"),
        ("sag ben bitte dass ich heute länger arbeiten muss", "ich muss heute länger arbeiten"),
        ("Sag Ben, dass ich die Kinder abhole, weil es regnet", "ich hole die Kinder ab, weil es regnet"),
        ("Kannst du Ben sagen, dass die Post da ist?", "die Post ist da"),
        ("Sag Ben, er soll sein Zimmer aufräumen", "du sollst dein Zimmer aufräumen"),
        ("Richte Mia aus, dass sie sich beeilen soll", "du sollst dich beeilen"),
        ("Sag allen, dass es Essen gibt", "es gibt Essen"),
        ("Sag Ben, dass ich tanke und dann einkaufe", "ich wollte sagen, dass ich tanke und dann einkaufe"),
        ("Schreib Ben: Bin gleich da!", "Bin gleich da!"),
        ("Frag Ben mal, ob er Pizza will", "willst du Pizza?"),
        ("Frag Mia, wann sie nach Hause kommt", "wann kommst du nach Hause?"),
        ("Frag Ben, warum er so brüllt", "ich wüsste gern, warum er so brüllt"),
    ],
)
def test_message_is_put_as_its_reader_should_read_it(said, text):
    assert grammar.read(said, CONTEXT).text == text


@pytest.mark.parametrize(
    "said",
    [
        "Sag Ben nicht, dass ich ein Geschenk habe",
        "Sag Ben bitte nichts davon",
        "Ben soll sagen, was er will",
        "Hast du Ben gesagt, dass ich später komme?",
        "Das Baby schläft nicht",
        "Die Milch ist weg",
    ],
)
def test_what_only_sounds_like_one_is_none(said):
    assert grammar.read(said, CONTEXT) is None


async def test_watch_and_message_arrive(home):
    await home.talk("Sag mir Bescheid, wenn die Haustür aufgeschlossen wird", language="de")
    answer = await home.talk("Sag Ben, dass ich später komme", language="de")
    await home.wait(minutes=1)
    assert "„ich komme später“" in answer
    assert "ich komme später" in home.heard(BEN)[-1]
    assert "Haustür aufgeschlossen" in await home.talk("Was beobachtest du gerade?", language="de")


async def test_it_remembers_and_forgets(home):
    await home.talk("Merk dir, dass der Ersatzschlüssel bei Oma liegt", language="de")
    assert "bei Oma" in await home.talk("Wo ist der Ersatzschlüssel?", language="de")
    await home.talk("Vergiss das mit dem Ersatzschlüssel", language="de")
    assert "Oma" not in await home.talk("Wo ist der Ersatzschlüssel?", language="de")
