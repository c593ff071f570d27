import json

import pytest
from typer.testing import CliRunner

from tomte.cli import app
from tomte.errors import TomteError

NOW = ["--now", "2027-01-11T12:00:00+01:00"]


def understand(*arguments, stdin=None):
    return CliRunner().invoke(app, ["understand", *arguments], input=stdin, catch_exceptions=False).stdout


def test_each_line_gets_one_line_of_json():
    said = "Remind me every Tuesday at 7pm to put the bins out\n\nset an alarm\n"
    first, empty, alarm = map(
        json.loads, understand(*NOW, "--json", "--sentences", "-", stdin=said).splitlines()
    )
    assert first == {
        "text": "Remind me every Tuesday at 7pm to put the bins out",
        "intent": "reminder.create",
        "what": "put the bins out",
        "time": "2027-01-12T19:00:00+01:00",
        "repeat": "FREQ=WEEKLY;BYDAY=TU;BYHOUR=19;BYMINUTE=0",
        "ask": None,
    }
    assert (empty["intent"], alarm["intent"], alarm["ask"]) == (None, "alarm.create", "when")


def test_reading_is_shown_to_a_person():
    shown = understand(*NOW, "--language", "ru-RU", "Разбуди меня в семь")
    assert shown == "Разбуди меня в семь\n  intent: alarm.create\n  time: 2027-01-12T07:00:00+01:00\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a sentence or --sentences"),
        (["--now", "noon", "stop"], "--now: noon is not a time"),
        (["--now", "9999-12-31", "stop"], "--now: the year"),
        (["--sentences", "-"], "not UTF-8"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(TomteError, match=cause):
        understand(*arguments, stdin=b"\xff")


def test_language_without_a_grammar_is_read_as_a_conversation_would():
    result = CliRunner().invoke(app, ["understand", *NOW, "--language", "xx", "--json", "wake me at 7"])
    assert json.loads(result.stdout)["intent"] == "alarm.create"
    assert "no grammar for xx" in result.stderr
