"""German reminders, alarms and answers, in model-written sentences."""

import pytest

from tomte.conversation.grammar import (
    complete,
    is_never_mind,
    read,
    read_choice,
    read_implied,
    read_who,
    read_yes_no,
)
from tomte.conversation.grammar.requests import Selection, Who
from tomte.conversation.grammar.summary import summarise


@pytest.fixture
def hear(monday):
    return lambda text: read(text, monday("de"))


@pytest.mark.parametrize(
    ("text", "subject", "expected"),
    [
        ("Erinnere mich morgen daran, den Müll rauszubringen", "den Müll rausbringen", "Tue 12.01 09:00"),
        ("kannst du mich um acht ans Training erinnern", "Training", "Mon 11.01 20:00"),
        ("Erinnern Sie mich bitte am 3. März an den Zahnarzttermin", "Zahnarzttermin", "Wed 03.03 09:00"),
        ("erinner mich mal um 5 an den gelben Sack", "der gelbe Sack", "Mon 11.01 17:00"),
        ("erinnere mich um 5 an den kaputten reifen", "an den kaputten reifen", "Mon 11.01 17:00"),
        ("Erinnere mich Montagabend an meinen Hochzeitstag", "mein Hochzeitstag", "Mon 11.01 19:00"),
        ("Erinnere mich um 5, dass ich die Wäsche aufhängen muss", "die Wäsche aufhängen", "Mon 11.01 17:00"),
        ("Erinnere mich, dass ich morgen Oma anrufe", "Oma anrufen", "Tue 12.01 09:00"),
        (
            "Erinnere mich heute Abend daran, dass morgen Elternabend ist",
            "dass morgen Elternabend ist",
            "Mon 11.01 19:00",
        ),
        (
            "Erinnere mich heute Abend, dass ich morgen um 10 frei habe",
            "ich habe morgen um 10 frei",
            "Mon 11.01 19:00",
        ),
        (
            "Erinnere mich um 5, Brot zu kaufen, Oma anzurufen und zu lüften",
            "Brot kaufen, Oma anrufen und lüften",
            "Mon 11.01 17:00",
        ),
        (
            "Erinnere mich um 5, Oma anzurufen, um ihr zu gratulieren",
            "Oma anrufen, um ihr zu gratulieren",
            "Mon 11.01 17:00",
        ),
        ("Erinnere mich um 5, Ben zu bitten, Brot zu holen", "Ben bitten, Brot zu holen", "Mon 11.01 17:00"),
        (
            "Erinnere mich um 5, mich um die Steuer zu kümmern",
            "mich um die Steuer kümmern",
            "Mon 11.01 17:00",
        ),
        ("Erinnere mich um 5, Milch ohne Laktose zu kaufen", "Milch ohne Laktose kaufen", "Mon 11.01 17:00"),
        ("Erinnere mich um 5, etwas zu essen zu kaufen", "etwas zu essen kaufen", "Mon 11.01 17:00"),
        (
            "Erinnere mich um 5, ein Geschenk zu Weihnachten zu kaufen",
            "ein Geschenk zu Weihnachten kaufen",
            "Mon 11.01 17:00",
        ),
        ("erinnere mich um 5 zu jochen zu fahren", "zu jochen fahren", "Mon 11.01 17:00"),
        ("erinnere mich um 5 die umzugskisten zuzumachen", "die umzugskisten zumachen", "Mon 11.01 17:00"),
        ("Erinnere mich um 5, an die Tabletten zu denken", "an die Tabletten denken", "Mon 11.01 17:00"),
        ("Erinnere mich morgen, nicht zu spät zu kommen", "nicht zu spät kommen", "Tue 12.01 09:00"),
        ("Erinnere mich daran, morgen 3 Brote zu kaufen", "3 Brote kaufen", "Tue 12.01 09:00"),
        ("Erinnere mich um 20 Uhr 2 Tabletten zu nehmen", "2 Tabletten nehmen", "Mon 11.01 20:00"),
        ("Erinnere mich daran, Oma um 8 Bescheid zu sagen", "Oma Bescheid sagen", "Mon 11.01 20:00"),
        (
            "Erinnere mich am Freitag, einen Tisch für 4 zu reservieren",
            "einen Tisch für 4 reservieren",
            "Fri 15.01 09:00",
        ),
        ("Erinnere mich morgen, den Zug um 7:30 zu buchen", "den Zug um 7:30 buchen", "Tue 12.01 09:00"),
        (
            "Erinnere mich um 5, den Termin auf Montag zu verschieben",
            "den Termin auf Montag verschieben",
            "Mon 11.01 17:00",
        ),
        ("Erinnere mich um 5, drei mal zu klingeln", "drei mal klingeln", "Mon 11.01 17:00"),
        ("Erinnere mich morgen an den Sonntagsbraten", "Sonntagsbraten", "Tue 12.01 09:00"),
        (
            "kannst du mich morgen daran erinnern den Wecker zu stellen",
            "den Wecker stellen",
            "Tue 12.01 09:00",
        ),
        (
            "Erinnere mich um 22 Uhr, die Alarmanlage scharf zu schalten",
            "die Alarmanlage scharf schalten",
            "Mon 11.01 22:00",
        ),
        ("Morgen um 10 ist Zahnarzt, erinnere mich eine Stunde vorher", "Zahnarzt", "Tue 12.01 09:00"),
        ("Morgen um 10 kommt der Maler, erinner mich dran", "der Maler kommt", "Tue 12.01 10:00"),
        (
            "Ich muss morgen um 15 Uhr Ben abholen, kannst du mich daran erinnern?",
            "Ben abholen",
            "Tue 12.01 15:00",
        ),
        (
            "Lass mich nicht vergessen, morgen die Miete zu überweisen",
            "die Miete überweisen",
            "Tue 12.01 09:00",
        ),
        ("Ich möchte morgen um 9 an den Arzttermin erinnert werden", "Arzttermin", "Tue 12.01 09:00"),
        ("Stell eine Erinnerung für morgen 15 Uhr ein: Paket abholen", "Paket abholen", "Tue 12.01 15:00"),
        ("Erinnerung morgen 15 Uhr Paket abholen", "Paket abholen", "Tue 12.01 15:00"),
        ("In 20 Minuten an den Ofen erinnern", "Ofen", "Mon 11.01 12:20"),
        ("Erinnere mich um 5 an den Müll, nein, lieber um 6", "Müll", "Mon 11.01 18:00"),
        ("Ich habe um 15 Uhr Yoga, vergiss nicht, mich zu erinnern", "Ich habe Yoga", "Mon 11.01 15:00"),
        ("Erinnere mich um 17 Uhr, Fr. Müller anzurufen", "Fr. Müller anrufen", "Mon 11.01 17:00"),
        ("Erinnere mich morgen, August zu gratulieren", "August gratulieren", "Tue 12.01 09:00"),
        ("Erinnere mich morgen früh Brot zu kaufen", "Brot kaufen", "Tue 12.01 08:00"),
        ("Erinnere mich morgen, Oma guten Morgen zu sagen", "Oma guten Morgen sagen", "Tue 12.01 09:00"),
        ("Erinnree mich Donnestag an die Post", "die Post", "Thu 14.01 09:00"),
    ],
)
def test_subject_stands_by_itself(hear, due, text, subject, expected):
    request = hear(text)
    assert (request.subject, due(request.when), request.ask) == (subject, expected, None)


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("Weck mich morgen um halb sieben auf", "", "Tue 12.01 06:30"),
        ("Wecken Sie mich bitte um 7 Uhr 30", "", "Tue 12.01 07:30"),
        ("Kannst du mich morgen früh um sechs wecken", "", "Tue 12.01 06:00"),
        ("Weckst du mich Samstag um dreiviertel neun?", "", "Sat 16.01 08:45"),
        ("Stell den Wecker auf Viertel vor sieben", "", "Tue 12.01 06:45"),
        ("Stell mir für morgen einen Wecker auf 6", "", "Tue 12.01 06:00"),
        ("Stell mir mal um 7 nen Wecker", "", "Tue 12.01 07:00"),
        ("Stell den Wecker für 6.10 ein", "", "Tue 12.01 06:10"),
        ("Könnten Sie den Wecker auf fünf vor halb sieben stellen", "", "Tue 12.01 06:25"),
        ("Stell einen Wecker für die Arbeit um 6", "die Arbeit", "Tue 12.01 06:00"),
        ("Stell einen Wecker auf 20 Minuten", "", "Mon 11.01 12:20"),
        ("Weck mich in einer halben Stunde", "", "Mon 11.01 12:30"),
        ("Weck mich um 6, damit ich nicht verschlafe", "", "Tue 12.01 06:00"),
        ("Ich muss morgen um 5 aufstehen", "", "Tue 12.01 05:00"),
        ("Morgen muss ich um 5 raus", "", "Tue 12.01 05:00"),
        ("Ich möchte um 7 geweckt werden", "", "Tue 12.01 07:00"),
        ("Weck mich morgen erst um 9", "", "Tue 12.01 09:00"),
        ("Stell den Wecker auf 630", "", "Tue 12.01 06:30"),
        ("Wecker 7 Uhr", "", "Tue 12.01 07:00"),
        ("Lass mich bis 9 schlafen", "", "Tue 12.01 09:00"),
    ],
)
def test_alarm_is_set(hear, due, text, label, expected):
    request = hear(text)
    assert (request.label, due(request.when), request.ask) == (label, expected, None)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Erinnere Ben um 6 an die Hausaufgaben", Who(ids=("ben",))),
        ("Erinnere morgen um 16 Uhr Ben an die Hausaufgaben", Who(ids=("ben",))),
        ("Kannst du Anna und mich morgen an den Schlüssel erinnern", Who(me=True, ids=("anna",))),
        ("Erinnere uns alle am Sonntag ans Aufräumen", Who(everyone=True)),
        ("Erinnere Oma um 6 an die Tabletten", Who(unknown="Oma")),
        ("Erinnere mich um 6, Ben anzurufen", Who(me=True)),
        ("Weck um 7 Ben", Who(ids=("ben",))),
    ],
)
def test_person_may_come_before_or_after_the_time(hear, text, who):
    assert hear(text).who == who


@pytest.mark.parametrize(
    ("text", "intent", "subject"),
    [
        ("Stell den Wecker ab", "alarm.stop", ""),
        ("Kannst du den Wecker ausmachen", "alarm.stop", ""),
        ("Ich bin ja schon wach", "alarm.stop", ""),
        ("Stell den Wecker für morgen ab", "alarm.cancel", ""),
        ("Ich möchte den Wecker für morgen ausschalten", "alarm.cancel", ""),
        ("Lösch den Arbeitswecker", "alarm.cancel", "Arbeit"),
        ("Loesche die Zahnarzterinnerung", "reminder.cancel", "Zahnarzt"),
        ("Lösch die Erinnerung, den Müll rauszubringen", "reminder.cancel", "Müll rausbringen"),
        ("Kannst du die Erinnerung an Oma löschen", "reminder.cancel", "Oma"),
        ("Ich brauche den Wecker nicht mehr", "alarm.cancel", ""),
        ("Erinnere mich nicht mehr an Oma", "reminder.cancel", "Oma"),
        ("Erinnere mich morgen nicht an Oma", "reminder.skip", "Oma"),
        ("Ich brauche morgen keinen Wecker", "alarm.skip", ""),
        ("Morgen kein Wecker", "alarm.skip", ""),
        ("Weck mich morgen nicht", "alarm.skip", ""),
        ("Du brauchst mich morgen nicht zu wecken", "alarm.skip", ""),
        ("Lass den Wecker morgen aus", "alarm.skip", ""),
        ("Überspring die Erinnerung am Freitag", "reminder.skip", ""),
        ("Welche Erinnerungen habe ich morgen?", "reminder.list", ""),
        ("Woran sollst du mich erinnern?", "reminder.list", ""),
        ("Wann klingelt mein Wecker?", "alarm.list", ""),
        ("Wie sieht der Wecker für morgen aus?", "alarm.list", ""),
        ("Wann weckst du mich morgen", "alarm.list", ""),
        ("Ich möchte meine Wecker sehen", "alarm.list", ""),
        ("Hak die Erinnerung an Oma ab", "reminder.done", "Oma"),
        ("Hab ich schon gemacht", "promise.done", ""),
    ],
)
def test_promises_are_managed(hear, text, intent, subject):
    request = hear(text)
    assert (request.intent, request.which.subject) == (intent, subject)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Verschieb den Wecker auf halb acht", "2027-01-12T07:30"),
        ("Stell den Wecker von 7 auf 8 um", "2027-01-12T08:00"),
        ("Kannst du den Wecker von 7 Uhr auf 7 Uhr 30 ändern", "2027-01-12T07:30"),
        ("Stell den Wecker auf 8 statt auf 7", "2027-01-12T08:00"),
        ("Weck mich nicht um 7, sondern um 8", "2027-01-12T08:00"),
        ("Weck mich lieber um 8", "2027-01-12T08:00"),
        ("Verschiebe die Erinnerung an Oma auf morgen um 16 Uhr", "2027-01-12T16:00"),
        ("Erinnere mich nicht um 5, sondern um 6 an Oma", "2027-01-11T18:00"),
        ("Nein, lieber um 8", "2027-01-11T20:00"),
        ("Mach lieber halb neun", "2027-01-11T20:30"),
    ],
)
def test_promise_is_moved_to_a_time(hear, monday, text, expected):
    reading = summarise(text, hear(text), monday("de"))
    assert (reading["intent"].partition(".")[2], reading["time"][:16]) == ("change", expected)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Verschieb den Wecker um 15 Minuten", 15),
        ("Verschieb den Wecker um eine halbe Stunde nach vorne", -30),
        ("Stell den Wecker 10 Minuten früher", -10),
        ("Stell den Wecker um eine Viertelstunde vor", -15),
        ("Kannst du den Wecker eine Stunde später stellen", 60),
    ],
)
def test_promise_is_moved_by_a_length(hear, text, minutes):
    assert hear(text).time.shift.seconds == minutes * 60


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Stell den Wecker morgen eine Stunde später"),
        ("de", "Verschieb den Wecker morgen um eine Stunde"),
        ("en", "Move my alarm tomorrow by an hour"),
    ],
)
def test_day_before_a_length_says_which_is_moved(monday, language, text):
    request = read(text, monday(language))
    assert (request.time.shift.seconds, request.which.subject) == (3600, "")
    assert [day.day for day in request.which.time.days] == [12]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Noch fünf Minuten", "Mon 11.01 12:05"),
        ("10 Minuten schlummern", "Mon 11.01 12:10"),
        ("Erinnere mich in 10 Minuten nochmal", "Mon 11.01 12:10"),
        ("Erinnere mich noch mal in einer Stunde", "Mon 11.01 13:00"),
        ("Weck mich in einer Viertelstunde wieder", "Mon 11.01 12:15"),
    ],
)
def test_snooze(hear, due, text, expected):
    request = hear(text)
    assert (request.intent.partition(".")[2], due(request.when)) == ("snooze", expected)


@pytest.mark.parametrize(
    "text",
    [
        "Ich erinnere mich gern an den Urlaub",
        "Erinnerst du dich an gestern?",
        "Ich kann mich nicht erinnern",
        "Kannst du dich an meinen Geburtstag erinnern",
        "Das erinnert mich an Oma",
        "Das weckt Erinnerungen",
        "Erinnere mich, wie das WLAN-Passwort lautet",
        "Mein Wecker hat heute nicht geklingelt",
        "Warum hast du mich nicht geweckt",
        "Ich habe vergessen, den Wecker zu stellen",
        "Ben soll den Wecker löschen",
        "Stell den Wecker lauter",
        "Stell keinen Wecker für morgen",
        "Stell bitte nicht den Wecker auf 7",
        "Ich will den Wecker nicht auf 7 stellen",
        "Ich muss morgen nicht um 6 aufstehen",
        "Lösch den Wecker nicht",
        "Lösch auf keinen Fall den Wecker",
        "Den Wecker bitte nicht löschen",
        "Mach den Wecker nicht aus",
        "Stell den Wecker auf 7 und mach das Licht aus",
        "Lösch den Wecker und stell einen für 8",
        "Weck mich um 7, ach nein, doch nicht",
        "Schalte die Alarmanlage aus",
        "Der Wecker fiel heute aus",
        "Mein Wecker ist weg",
        "Gestern ging der Wecker um 5 los",
        "Ben hat den Wecker auf 7 gestellt",
        "Ich hasse Wecker um 6",
        "Stell den Ton vom Wecker ein",
        "Den Wecker löschen und ihn auf 8 stellen",
        "Weck mich um 7 und erinnere mich um 8 an den Müll",
    ],
)
def test_what_asks_for_no_promise_or_for_more_is_no_reading(hear, text):
    assert hear(text) is None


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("Ich habe den Müll rausgebracht", "den Müll rausbringen"),
        ("Hab Oma schon angerufen", "Oma anrufen"),
        ("Die Miete ist bezahlt", "Die Miete"),
        ("Ich habe die Katze gefüttert", "die Katze füttern"),
        ("Tabletten genommen", "Tabletten"),
        ("Ich habe den Müll noch nicht rausgebracht", None),
    ],
)
def test_deed_is_worded_as_its_task(monday, text, task):
    request = read_implied(text, monday("de"))
    assert (request and request.which.subject) == task


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["Erinnere mich an die Post", "morgen um halb elf"], "Tue 12.01 10:30"),
        (["Erinnere mich an die Post", "fünf"], "Mon 11.01 17:00"),
        (["Erinnere mich an die Post", "3.3."], "Wed 03.03 09:00"),
        (["Erinnere mich an die Post", "am besten in 20 Minuten"], "Mon 11.01 12:20"),
        (["Erinnere mich morgen um 7 an die Post", "morgens"], "Tue 12.01 07:00"),
        (["Erinnere mich morgen um 7 an die Post", "am Abend"], "Tue 12.01 19:00"),
        (["Erinnere mich morgen um 7 an die Post", "um 19 Uhr"], "Tue 12.01 19:00"),
        (["Erinnere mich morgen um 7 an die Post", "ja genau"], "Tue 12.01 07:00"),
        (["Erinnere mich nächste Woche an die Post", "Donnerstag"], "Thu 21.01 09:00"),
        (["Erinnere mich nächsten Freitag an die Post", "diesen Freitag"], "Fri 15.01 09:00"),
        (["Erinnere mich eine Stunde vor dem Training", "das ist um 4"], "Mon 11.01 15:00"),
        (["Erinnere mich um sechs", "Oma anzurufen"], "Mon 11.01 18:00"),
        (["Erinnere Zed um sechs an die Post", "Ben"], "Mon 11.01 18:00"),
        (["Stell einen Wecker für Freitag", "auf halb sieben"], "Fri 15.01 06:30"),
    ],
)
def test_bare_answer_completes_the_request(hear, monday, due, turns, expected):
    request = hear(turns[0])
    assert request.ask
    request = complete(request, turns[1], monday("de"))
    assert (due(request.when), request.ask) == (expected, None)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (True, ["Ja", "ja bitte", "Jo, mach das", "na klar", "gerne", "Ja, lösch sie alle", "passt"]),
        (
            False,
            ["Nein", "nee, lass mal", "lieber nicht", "bitte nicht", "auf keinen Fall", "Nö", "ja, nein"],
        ),
        (None, ["vielleicht", "ja, aber erst morgen", "Wie bitte?", "Mach das Licht an", "gute Nacht"]),
    ],
)
def test_yes_and_no(monday, answer, texts):
    assert {text: read_yes_no(text, monday("de")) for text in texts} == dict.fromkeys(texts, answer)


@pytest.mark.parametrize(
    ("text", "which"),
    [
        ("die zweite", Selection(position=1)),
        ("den 2.", Selection(position=1)),
        ("die letzte", Selection(position=-1)),
        ("Nummer drei", Selection(position=2)),
        ("beide", Selection(several=True)),
        ("die mit dem Zahnarzt", Selection(subject="Zahnarzt")),
    ],
)
def test_choice(monday, text, which):
    assert read_choice(text, monday("de")) == which


def test_name_and_waving_away(monday):
    assert read_who("Ich bin's, Anna", monday("de")) == Who(ids=("anna",))
    assert all(is_never_mind(text, monday("de")) for text in ("egal", "ach, vergiss es", "Lass mal"))
