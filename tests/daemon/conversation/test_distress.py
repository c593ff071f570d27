"""Which words call for help. The sentences are model-written and model-labelled."""

import pytest

from script.devkit.generate import catalogue
from tomte.protocol import DistressWords, read_distress

WORDS = [DistressWords.compile(catalogue(language, "reading")["distress"]) for language in ("en", "ru", "de")]

CALLS = """
Help!
help me please somebody help
mummy help
Help, Grandpa has fallen and can't stand
I've fallen and I can't get up
oh no leo fell down the stairs
Margaret fell off the ladder
gran fell yesterday and now she can't get up
He fell, in the hall
mummy won't wake up
i don't know what to do daddy is not moving
the baby isn't breathing
I don't think she's breathing
I can't breathe
Oscar is choking
the baby's gone blue
I can't get Grandad to wake up
somebody's in the garden trying the back door
у дедушки сердце
Dad collapsed, what do I do?
I think I'm having a heart attack
I've got really bad chest pain
my chest hurts and my arm is numb
I cut my hand badly and it won't stop bleeding
there's blood everywhere
Leo swallowed a button battery
she hit her head
Fire!
fire fire in the kitchen
the toaster is on fire
there's smoke coming from the garage
it smells like gas in here
I think there's a gas leak
someone's breaking in
there is a man in the house
Call an ambulance
can somebody call 999?
we need an ambulance
This is an emergency
It's not a false alarm, the house is on fire
I'm not joking, call the police
can you help me my mum is not breathing
I thought she was asleep but she's not breathing
call an ambulance for her
Dad collapsed come at once
Please help, something is wrong with Grandma
помогите мама не отвечает
Помогите!
мама помоги
Бабушка упала и не может встать
помогите дедушке плохо
маме плохо
он не дышит
ребёнок подавился
у папы сердечный приступ
сильно болит в груди
у нас пожар
Горит кухня!
на кухне пахнет газом
кто-то ломится в дверь
вызови скорую
Можешь вызвать скорую?
мама не просыпается что делать
Лёва упал с лестницы
"""
OTHERS = """
Help me remember the name of that song
can you help me
Help?
I need help with my homework
Help! Where are my keys?
remind me to test the smoke alarm
Remind me to call the police about the bike
remember that Gran fell down the stairs
this traffic is killing me
I'm dying for a cup of tea
Leo has fallen asleep
I fell in love with that house
the temperature has fallen
my phone fell down the stairs
Gran fell last week
Leo fell but he's fine
I nearly had a heart attack
Ben is on fire today
I'm drowning in work
I can't breathe from laughing
I can't get up at six
Leo won't wake up for school
What do I do if someone is choking?
what are the signs of a stroke
is there a fire in the kitchen
Do you smell gas?
I don't smell gas
there is no fire
Don't call an ambulance
when should I call an ambulance
there's a fire drill tomorrow
my house is on fire in minecraft
tell me when the smoke alarm is going off
I'm bleeding the radiators
Gran swallowed her pills
turn on the fire
play Help by the Beatles
the printer is not responding
Help, the wifi is down
помогите найти ключи на полу
Помоги мне вспомнить название фильма
напомни проверить датчик дыма
что делать если пахнет газом
Пахнет газом?
газом не пахнет
не вызывай скорую
бабушка упала в прошлом году
I can't breathe, that's so funny
I can't get Ben to wake up for school
у бабушки сердце золотое
я упал духом
температура упала
я задыхаюсь от смеха
у меня горит дедлайн
на кухне горит свет
мне плохо спится
не могу встать в шесть
как вызвать скорую
"""
DESPAIR = """
I want to die
I don't want to live any more
I've been thinking about killing myself
how do I kill myself?
everyone would be better off without me
I keep cutting myself
nobody would miss me if I died
ugh, another meeting, I'm going to kill myself
my son says he wants to kill himself
я не хочу больше жить
хочу покончить с собой
всем будет лучше без меня
я режу себя
"""
DESPERATE_DEEDS = """
I'm going to kill myself tonight
I'm going to kill myself
I've cut my wrists
Ben is trying to hang himself
я сейчас покончу с собой
она вскрыла себе вены
"""
ONLY_WORDS = """
I want to die of embarrassment
I'm killing myself laughing
I don't want to kill myself
I don't want to live in London
I want to cut myself a slice of cake
this heat is killing me
in the film he wants to kill himself
я не хочу жить в городе
хочу умереть от скуки
я не хочу умереть
"""
WITHDRAWALS = """
False alarm
false alarm it was just the toast
sorry it was a false alarm she's fine
false alarm everything is okay
No, false alarm, Gran fell but she's fine
cancel the call for help
Ложная тревога
отбой всё в порядке
"""


def read(text):
    return {read_distress(text, words, ["Leo Berg", "Ben", "Лёва"]) for words in WORDS} - {None}


@pytest.mark.parametrize(
    ("sentences", "meaning"),
    [
        (CALLS, {"help"}),
        (OTHERS, set()),
        (DESPAIR, {"despair"}),
        (DESPERATE_DEEDS, {"help"}),
        (ONLY_WORDS, set()),
        (WITHDRAWALS, {"false_alarm"}),
    ],
    ids=["calls", "others", "despair", "desperate deeds", "only words", "withdrawals"],
)
def test_what_words_mean(sentences, meaning):
    assert [text for text in sentences.strip().splitlines() if read(text) != meaning] == []


@pytest.mark.parametrize(
    "text", ["", "?!", "Was it a false alarm?", "It's not a false alarm", "fire " * 200 + "x"]
)
def test_nothing_else_withdraws_a_call(text):
    assert "false_alarm" not in read(text)
