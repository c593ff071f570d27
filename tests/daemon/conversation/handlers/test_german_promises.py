"""Reminders and alarms in German, from the first word to what Tomte says back."""

from functools import partial

import pytest


@pytest.fixture
def sag(say):
    return partial(say, language="de")


async def test_reminder_is_read_back_moved_and_cancelled(sag, waiting):
    assert "den Müll rausbringen" in await sag("Erinnere mich morgen daran, den Müll rauszubringen")
    assert "Mittwoch um 16:30" in await sag("Verschieb das auf übermorgen um halb fünf")
    await sag("Erinnere mich um 17 Uhr, Oma anzurufen")
    await sag("Kannst du die Erinnerung an den Müll löschen?")
    assert waiting() == ["Oma anrufen"]


async def test_questions_back_are_answered(sag, waiting):
    assert "morgen um 19:00" in await sag("Erinnere mich ans Training", "morgen um sieben", "abends")
    assert "morgen um 20:00" in await sag("nein, lieber um acht")
    await sag("Erinnere mich um fünf", "die Blumen zu gießen", "Erinnere mich an Oma", "egal")
    assert waiting() == ["Training", "die Blumen gießen"]


async def test_one_morning_is_skipped_and_another_moved(sag):
    await sag("Weck mich werktags um Viertel vor sieben")
    assert "Mittwoch um 06:45" in await sag("Weck mich morgen nicht")
    assert "Mittwoch um 07:45" in await sag("Stell den Wecker am Mittwoch eine Stunde später")
    assert "montags bis freitags um 06:45" in await sag("Wann weckst du mich?")


async def test_next_time_is_skipped(sag):
    await sag("Erinnere mich jeden zweiten Dienstag um 19 Uhr an die gelbe Tonne")
    assert "26. Januar" in await sag("Überspring das nächste Mal")


@pytest.mark.parametrize(
    ("deed", "left"),
    [
        ("Ich habe den Klempner angerufen", []),
        ("erledigt", []),
        ("Ich habe Mama angerufen", ["den Klempner anrufen"]),
        ("Ich habe den Klempner noch nicht angerufen", ["den Klempner anrufen"]),
    ],
)
async def test_only_its_own_deed_ticks_a_task_off(plain, sag, waiting, deed, left):
    await sag("Erinnere mich um 12:05 daran, den Klempner anzurufen, bis ich antworte")
    await plain.wait(minutes=6)
    assert "Soll ich" not in await sag(deed)
    assert waiting() == left
