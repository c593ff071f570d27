"""Reading watches, family messages and quiet wishes, and what only looks like them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tomte.conversation import grammar
from tomte.protocol import Window

NOW = datetime(2027, 1, 13, 14, 0, tzinfo=ZoneInfo("Europe/Berlin"))


def read(text):
    if text.isascii():
        return grammar.read(text, grammar.Context(NOW, "en", {"ben": "Ben", "leo": "Leo"}))
    return grammar.read(text, grammar.Context(NOW, "ru", {"ben": "Борис", "leo": "Лёва"}))


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("ping me once the dryer has finished", {"condition": "finished", "thing": "dryer"}),
        ("when the night light turns on, message me", {"condition": "on", "thing": "night light"}),
        ("keep an eye on the back door and tell me if it opens", {"clause": "if the back door opens"}),
        ("let me know if Leo's not back by 6", {"condition": "home", "deadline": "unless"}),
        ("tell me if the oven is still on in an hour", {"condition": "on", "deadline": "if"}),
        ("tell me if the door is open", {"may_be_a_question": True}),
        ("если откроют гараж, сообщи мне", {"condition": "open", "thing": "гараж"}),
        ("сообщи, если влажность поднимется выше 70 процентов", {"condition": "above", "thing": "влажность"}),
        ("скажи, если Лёвы не будет дома в шесть", {"condition": "home", "deadline": "unless"}),
        ("если Лёва не вернётся до девяти вечера, напиши мне", {"deadline": "unless"}),
        ("сообщай, когда открывается дверь", {"every_time": True}),
        ("tell Ben thanks", {"text": "thanks"}),
        ("tell Ben to remind me about the car", {"text": "remind me about the car"}),
        ("let Ben know I'll be home at 7", {"text": "I'll be home at 7", "when": None}),
        ("передай Борису, что я опаздываю", {"text": "я опаздываю"}),
        ("есть ли новые сообщения", {"intent": "message.read"}),
        ("we are on vacation until the 20th", {"kind": "away"}),
        ("shh, the baby's sleeping", {"kind": "asleep", "thing": "the baby"}),
        ("don't disturb me between 1 and 3", {"hours": Window(13 * 60, 15 * 60)}),
        ("don't message me between 10 and 7", {"hours": Window(22 * 60, 7 * 60)}),
        ("не пиши мне до семи по будням", {"hours": Window(0, 7 * 60), "weekdays": (0, 1, 2, 3, 4)}),
        ("я на этой неделе работаю в ночную", {"kind": "nights"}),
        ("малыш уже проснулся", {"intent": "wish.end"}),
    ],
)
def test_readings(text, fields):
    request = read(text)
    assert {name: getattr(request, name) for name in fields} == fields


@pytest.mark.parametrize(
    "text",
    [
        "tell me when the piano lesson is",
        "tell me when the back door was last opened",
        "tell me if it will rain",
        "tell Ben a joke",
        "remind me to call Ben when I get home",
        "tell me if the gate opens while we're out",
        "when Leo gets home tell Ben to cook",
        "the baby is asleep?",
        "we were away last week",
        "скажи, когда последний раз открывали дверь",
        "напиши письмо начальнику",
    ],
)
def test_lookalikes(text):
    request = read(text)
    assert request is None or not request.intent.startswith(("watch", "message", "wish"))
