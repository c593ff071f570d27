"""Commands to devices in German. The sentences are model-written."""

import json

import pytest

from tests.support.furnished import brief
from tests.support.german_home import move_in
from tests.support.household import household

KITCHEN_OFF = "TurnOff light.decke, TurnOff light.platte"
SHUTTERS_DOWN = "TurnOff cover.links, TurnOff cover.rechts"


async def outcomes(home, sentences, answers=()):
    """The steps that each led to, or else the answer. " / " parts the turns of one conversation."""
    states, found = dict(home.states), {}
    for said in sentences:
        home.states |= states
        home.taken.clear()
        for turn in said.split(" / "):
            home.ollama.answers[:] = answers
            answer = await home.talk(turn, conversation=said, language="de")
        found[said] = brief(home.taken) or answer
    return found


@pytest.fixture
async def home(plain):
    await move_in(plain)
    return plain


@pytest.mark.parametrize(
    "cases",
    [
        pytest.param(
            {
                "Mach das Licht in der Küche aus": KITCHEN_OFF,
                "Kannst du bitte die Rollläden im Wohnzimmer runterfahren?": SHUTTERS_DOWN,
                "Würdest du mal eben im Esszimmer das Licht anmachen": "TurnOn light.essen",
                "Ich möchte, dass du die Stehlampe ausmachst": "TurnOff light.steh",
                "Schalt doch eben die Stehlampe ein": "TurnOn light.steh",
                "Licht aus im Flur": "TurnOff light.flur",
                "Licht auf der Terrasse an": "TurnOn light.terrasse",
                "Mach Licht im Flur": "TurnOn light.flur",
                "Es ist so dunkel im Flur, mach mal das Licht an": "TurnOn light.flur",
                "Öffne bitte das Garagentor, ich bin gleich da": "TurnOn cover.garage",
            },
            id="word order",
        ),
        pytest.param(
            {
                "Schließ die Haustür ab": "TurnOn lock.haus",
                "Schließ die Kellertür auf": "TurnOff lock.keller",
                "Schließ das Garagentor": "TurnOff cover.garage",
                "Dreh die Heizung im Bad auf": "Adjust climate.bad temperature 1",
                "Dreh die Heizung im Bad ab": "TurnOff climate.bad",
                "Dreh den Rasensprenger auf": "TurnOn valve.rasen",
                "Fahr die Markise aus": "TurnOn cover.markise",
                "Fahr die Markise ein": "TurnOff cover.markise",
                "Halt die Musik an": "MediaPause media_player.radio",
                "Stell die Heizung im Bad auf 20 Grad ein": "ClimateSetTemperature climate.bad 20",
            },
            id="a particle decides",
        ),
        pytest.param(
            {
                "Küchenlicht aus": KITCHEN_OFF,
                "mach mal das kuechenlicht aus": KITCHEN_OFF,
                "Licht im Wohnzimmer an": "TurnOn light.wohnen",
                "Mach das Wohnzimerlicht an": "TurnOn light.wohnen",
                "Deckenlicht im Esszimmer an": "TurnOn light.essen",
                "Badlicht aus": "TurnOff light.spiegel",
                "Mach das Nachtlicht aus": "TurnOff light.nacht",
                "Lichterkette an": "TurnOn switch.kette",
                "Mach das Tor zu": "TurnOff cover.garage",
                "Fahr den linken Rollladen hoch": "TurnOn cover.links",
                "mach draussen alle lichter aus": "TurnOff light.terrasse",
                "Starte die Szene Filmabend": "TurnOn scene.kino",
                "Küchen- und Flurlicht aus": f"{KITCHEN_OFF}, TurnOff light.flur",
                "Mach die Tischlampe an": (
                    "Was meinst du: Schreibtischlampe (Büro), Nachttischlampe (Schlafzimmer)?"
                ),
            },
            id="compounds and endings",
        ),
        pytest.param(
            {
                "Wohnzimmerheizung auf 21,5 Grad": "ClimateSetTemperature climate.wohnen 21.5",
                "Heizung im Bad um zwei Grad runter": "Adjust climate.bad temperature -2",
                "Dimm die Stehlampe auf dreißig Prozent": "LightSet light.steh 30",
                "Mach die Stehlampe etwas heller": "Adjust light.steh brightness 15",
                "Stehlampe rot": "LightSet light.steh red",
                "Mach das Rollo im Schlafzimmer halb zu": "SetPosition cover.bett 50",
                "Mach die Musik um 10 leiser": "Adjust media_player.radio volume -10",
                "nächstes Lied": "MediaNext media_player.radio",
                "Mach den Ton vom Fernseher aus": "MediaPlayerMute media_player.tv",
                "Robbi soll das Esszimmer saugen": "VacuumCleanArea vacuum.robbi ['Esszimmer']",
                "Schick den Staubsauger zurück zur Ladestation": "VacuumReturnToBase vacuum.robbi",
            },
            id="levels, players and robots",
        ),
        pytest.param(
            {
                "Mach das Flurlicht an und die Stehlampe aus": "TurnOn light.flur, TurnOff light.steh",
                "Schließ die Haustür und die Kellertür ab": "TurnOn lock.haus, TurnOn lock.keller",
                "Alle Lichter im Büro aus, außer der Stehlampe": "TurnOff light.tisch",
                "Licht an / im Flur": "TurnOn light.flur",
                "Stehlampe an / mach sie wieder aus": "TurnOn light.steh, TurnOff light.steh",
                "Flurlicht an / im Bad auch": "TurnOn light.flur, TurnOn light.spiegel",
                "Im Flur ist es zu dunkel": "Soll ich das Licht im Flur einschalten?",
                "Ich habe vergessen, die Kellertür abzuschließen / ja": "TurnOn lock.keller",
            },
            id="several commands and turns",
        ),
        pytest.param(
            dict.fromkeys(
                (
                    "Mach die Stehlampe nicht aus",
                    "Bitte nicht das Garagentor aufmachen",
                    "mach kein Licht an",
                ),
                "Gut, ich habe nichts geändert.",
            ),
            id="denied",
        ),
        pytest.param(
            {
                "Mach die Stehlampe um 22 Uhr aus": (
                    "Für heute um 22:00 Uhr eingeplant: Stehlampe ausschalten."
                ),
                "Stehlampe an in fünf Minuten": "Für heute um 12:05 Uhr eingeplant: Stehlampe einschalten.",
                "Mach das Garagentor zu um 22 Uhr": (
                    "Für heute um 22:00 Uhr eingeplant: Garagentor schließen."
                ),
                "Stell die Heizung im Bad auf 20": "ClimateSetTemperature climate.bad 20",
            },
            id="for later",
        ),
    ],
)
async def test_what_is_done(home, cases):
    assert await outcomes(home, cases) == cases


@pytest.mark.parametrize(
    "said", ["Mach das Flurlicht für fünf Minuten an", "Lass das Flurlicht 5 Minuten an"]
)
async def test_command_for_a_while_is_undone(home, said):
    await home.talk(said, language="de")
    assert home.states["light.flur"] == "on"
    await home.wait(minutes=5)
    assert home.states["light.flur"] == "off"


NO_ORDERS = (
    "Die Stehlampe ist aus",
    "Ben macht das Licht im Flur aus",
    "Die Kinder machen das Licht im Flur aus",
    "Ich mache das Licht im Flur aus",
    "Das Licht im Flur geht nicht aus",
    "Stehlampe an?",
    "Soll ich die Stehlampe ausmachen?",
    "Wenn ich gehe, mach die Stehlampe aus",
    "Mach die Stehlampe aus, wenn Ben kommt",
    "Mach die Stehlampe gleich aus",
    "Mach die Stehlampe um 22 Uhr nicht aus",
    "Mach die Stehlampe aus. Nein, doch nicht",
    "Mach nicht die Stehlampe an, sondern das Flurlicht",
    "Ich will nicht, dass du das Garagentor aufmachst",
    "Ben hat gesagt, mach das Garagentor auf",
    "Garagentor auf, hat Ben gesagt",
    "Das Garagentor kann geöffnet werden",
    "Ich muss noch die Haustür abschließen",
    "Ich will die Küche saugen",
    "Das Kind soll das Esszimmer saugen",
    "Lass das Nachtlicht an",
    "Mach das Kellerlicht aus",
    "Mach die Gartentür auf",
    "Mach die Wandlampe an",
    "Mach das Fenster im Schlafzimmer auf",
    "Mach den Timer der Kaffeemaschine aus",
    "Mach die Stehlampe aus und füttere die Fische",
    "Rollladen links zu 30 Prozent schließen",
)


async def test_nothing_moves_on_what_is_no_order_or_names_another_thing(home):
    for said in NO_ORDERS:
        await home.talk(said, conversation=said, language="de")
        assert (said, home.taken) == (said, [])


async def test_nor_does_it_when_a_model_picks_the_first_choice(tmp_path):
    def first(body):
        return json.dumps(body["format"]["enum"][0])

    async with household(tmp_path, tool_calling="auto") as home:
        await move_in(home)
        moved = await outcomes(home, (*NO_ORDERS, "Mach die verflixte Stehlampe aus"), [first])
    steps = {
        said: done for said, done in moved.items() if done.startswith(("Turn", "Set", "Vacuum", "Adjust"))
    }
    assert steps == {"Mach die verflixte Stehlampe aus": "TurnOff light.steh"}
