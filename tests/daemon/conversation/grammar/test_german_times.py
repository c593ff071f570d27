"""German times, in model-written sentences."""

from itertools import islice

import pytest

from tomte.conversation.grammar import find_look_back, find_time, read, read_end

WORD_ORDERS = (
    "Erinnere mich {} daran, Oma anzurufen",
    "kannst du mich {} daran erinnern Oma anzurufen",
)


@pytest.fixture(params=WORD_ORDERS, ids=["verb first", "verb last"])
def reminder(request, monday):
    return lambda words: read(request.param.format(words), monday("de"))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("um 5", "Mon 11.01 17:00"),
        ("um fünf Uhr", "Mon 11.01 17:00"),
        ("um fuenf", "Mon 11.01 17:00"),
        ("um eins", "Mon 11.01 13:00"),
        ("um ein Uhr", "Mon 11.01 13:00"),
        ("um 17 Uhr", "Mon 11.01 17:00"),
        ("gegen 18 Uhr", "Mon 11.01 18:00"),
        ("so gegen sechs", "Mon 11.01 18:00"),
        ("punkt 15 Uhr", "Mon 11.01 15:00"),
        ("um 19:45", "Mon 11.01 19:45"),
        ("um 19.45 Uhr", "Mon 11.01 19:45"),
        ("um 19h", "Mon 11.01 19:00"),
        ("um 1930 Uhr", "Mon 11.01 19:30"),
        ("um 06:15", "Tue 12.01 06:15"),
        ("um 0:30", "Tue 12.01 00:30"),
        ("um 24 Uhr", "Tue 12.01 00:00"),
        ("um 7 Uhr 30", "Mon 11.01 19:30"),
        ("um sieben dreißig", "Mon 11.01 19:30"),
        ("um einundzwanzig Uhr", "Mon 11.01 21:00"),
        ("um einundzwanzig Uhr fünfundvierzig", "Mon 11.01 21:45"),
        ("um zweiundzwanzig uhr fuenfunddreissig", "Mon 11.01 22:35"),
        ("um achtzehn Uhr fünf", "Mon 11.01 18:05"),
        ("um achtzehn Uhr null fünf", "Mon 11.01 18:05"),
        ("um halb acht", "Mon 11.01 19:30"),
        ("um halb 8", "Mon 11.01 19:30"),
        ("um halbacht", "Mon 11.01 19:30"),
        ("halb drei", "Mon 11.01 14:30"),
        ("um halb eins", "Mon 11.01 12:30"),
        ("um halb zwölf nachts", "Mon 11.01 23:30"),
        ("um halb eins nachts", "Tue 12.01 00:30"),
        ("um Viertel nach drei", "Mon 11.01 15:15"),
        ("um viertel vor drei", "Mon 11.01 14:45"),
        ("um Viertel vor eins", "Mon 11.01 12:45"),
        ("um viertel über vier", "Mon 11.01 16:15"),
        ("um viertel acht", "Mon 11.01 19:15"),
        ("um dreiviertel acht", "Mon 11.01 19:45"),
        ("um drei viertel acht", "Mon 11.01 19:45"),
        ("um 3/4 8", "Mon 11.01 19:45"),
        ("um fünf vor halb acht", "Mon 11.01 19:25"),
        ("um fünf nach halb acht", "Mon 11.01 19:35"),
        ("um zehn vor halb vier", "Mon 11.01 15:20"),
        ("um zehn nach sechs", "Mon 11.01 18:10"),
        ("um zwanzig vor sieben", "Mon 11.01 18:40"),
        ("um 20 nach 4", "Mon 11.01 16:20"),
        ("um drei Minuten vor fünf", "Mon 11.01 16:57"),
        ("um fünf vor Mitternacht", "Mon 11.01 23:55"),
        ("um Mitternacht", "Tue 12.01 00:00"),
        ("um 7 Uhr morgens", "Tue 12.01 07:00"),
        ("um 7 Uhr früh", "Tue 12.01 07:00"),
        ("um 7 in der Früh", "Tue 12.01 07:00"),
        ("um sieben am Morgen", "Tue 12.01 07:00"),
        ("um acht abends", "Mon 11.01 20:00"),
        ("abends um acht", "Mon 11.01 20:00"),
        ("um 3 Uhr nachmittags", "Mon 11.01 15:00"),
        ("heute um 16 Uhr", "Mon 11.01 16:00"),
        ("heute Nachmittag", "Mon 11.01 15:00"),
        ("heute Abend", "Mon 11.01 19:00"),
        ("heut abend um halb neun", "Mon 11.01 20:30"),
        ("heute Nacht", "Mon 11.01 22:00"),
        ("heute Nacht um zwei", "Tue 12.01 02:00"),
        ("heute Nacht um elf", "Mon 11.01 23:00"),
        ("heute um 2 Uhr nachts", "Tue 12.01 02:00"),
        ("morgen", "Tue 12.01 09:00"),
        ("morgens", "Tue 12.01 08:00"),
        ("am Morgen", "Tue 12.01 08:00"),
        ("morgen früh", "Tue 12.01 08:00"),
        ("morgen frueh um sieben", "Tue 12.01 07:00"),
        ("morgen Morgen um sieben", "Tue 12.01 07:00"),
        ("morgen in der Früh", "Tue 12.01 08:00"),
        ("morgen Vormittag um elf", "Tue 12.01 11:00"),
        ("morgen Mittag", "Tue 12.01 12:00"),
        ("morgen Mittag um eins", "Tue 12.01 13:00"),
        ("morgen um halb eins mittags", "Tue 12.01 12:30"),
        ("morgen Abend", "Tue 12.01 19:00"),
        ("morgen um 3 Uhr nachts", "Tue 12.01 03:00"),
        ("morgen um zehn", "Tue 12.01 10:00"),
        ("morgen um 7:30", "Tue 12.01 07:30"),
        ("morgen Abend um 7:30", "Tue 12.01 19:30"),
        ("morgen 14 Uhr", "Tue 12.01 14:00"),
        ("um 15 Uhr morgen", "Tue 12.01 15:00"),
        ("morgen um diese Zeit", "Tue 12.01 12:00"),
        ("übermorgen", "Wed 13.01 09:00"),
        ("uebermorgen um 16 Uhr", "Wed 13.01 16:00"),
        ("übermorgen früh", "Wed 13.01 08:00"),
        ("am Freitag", "Fri 15.01 09:00"),
        ("Freitag", "Fri 15.01 09:00"),
        ("am Montag", "Mon 18.01 09:00"),
        ("Montagabend", "Mon 11.01 19:00"),
        ("am Dienstagnachmittag um vier", "Tue 12.01 16:00"),
        ("Mittwochmorgen", "Wed 13.01 08:00"),
        ("Donnerstag Morgen um sieben", "Thu 14.01 07:00"),
        ("Freitag früh", "Fri 15.01 08:00"),
        ("Freitagfrüh um halb sieben", "Fri 15.01 06:30"),
        ("Sonnabend um 10", "Sat 16.01 10:00"),
        ("Samstagnacht um eins", "Sun 17.01 01:00"),
        ("am Fr um 16 Uhr", "Fri 15.01 16:00"),
        ("in der Nacht auf Freitag um 2", "Fri 15.01 02:00"),
        ("diesen Sonntag", "Sun 17.01 09:00"),
        ("kommenden Donnerstag", "Thu 14.01 09:00"),
        ("nächsten Montag", "Mon 18.01 09:00"),
        ("nächste Woche Freitag", "Fri 22.01 09:00"),
        ("am Mittwoch nächster Woche", "Wed 20.01 09:00"),
        ("übernächste Woche Dienstag", "Tue 26.01 09:00"),
        ("Freitag in zwei Wochen", "Fri 29.01 09:00"),
        ("heute in einer Woche", "Mon 18.01 09:00"),
        ("morgen in zwei Wochen", "Tue 26.01 09:00"),
        ("am Wochenende", "Sat 16.01 09:00"),
        ("am 3. März", "Wed 03.03 09:00"),
        ("am dritten März um zehn", "Wed 03.03 10:00"),
        ("am 3. Maerz um 7.30 Uhr", "Wed 03.03 07:30"),
        ("am 3.3.", "Wed 03.03 09:00"),
        ("am 7.10.", "Thu 07.10 09:00"),
        ("um 7.10", "Mon 11.01 19:10"),
        ("am 03.04. um 16 Uhr", "Sat 03.04 16:00"),
        ("am 1.2.2028", "Tue 01.02 09:00"),
        ("20.01. um 10", "Wed 20.01 10:00"),
        ("am dritten vierten", "Sat 03.04 09:00"),
        ("am 15.", "Fri 15.01 09:00"),
        ("am Fünften", "Fri 05.02 09:00"),
        ("am einunddreißigsten Januar", "Sun 31.01 09:00"),
        ("am ersten Mai zweitausendachtundzwanzig", "Mon 01.05 09:00"),
        ("am Freitag, den 22. Januar", "Fri 22.01 09:00"),
        ("am 29. Februar", "Tue 29.02 09:00"),
        ("Ende des Monats", "Sun 31.01 09:00"),
        ("Anfang März", "Mon 01.03 09:00"),
        ("am letzten Freitag im Monat", "Fri 29.01 09:00"),
        ("an Heiligabend um 15 Uhr", "Fri 24.12 15:00"),
        ("an Silvester", "Fri 31.12 09:00"),
        ("an Ostern", "Sun 28.03 09:00"),
        ("in zehn Minuten", "Mon 11.01 12:10"),
        ("in 45 min", "Mon 11.01 12:45"),
        ("in einer Minute", "Mon 11.01 12:01"),
        ("in fünfundzwanzig Minuten", "Mon 11.01 12:25"),
        ("in hundertzwanzig Minuten", "Mon 11.01 14:00"),
        ("in einer Viertelstunde", "Mon 11.01 12:15"),
        ("in einer halben Stunde", "Mon 11.01 12:30"),
        ("in ner halben Stunde", "Mon 11.01 12:30"),
        ("in einer Dreiviertelstunde", "Mon 11.01 12:45"),
        ("in einer Stunde", "Mon 11.01 13:00"),
        ("in anderthalb Stunden", "Mon 11.01 13:30"),
        ("in eineinhalb Stunden", "Mon 11.01 13:30"),
        ("in zweieinhalb Stunden", "Mon 11.01 14:30"),
        ("in 1,5 Stunden", "Mon 11.01 13:30"),
        ("in 2 Stunden und 15 Minuten", "Mon 11.01 14:15"),
        ("in einer Stunde zwanzig", "Mon 11.01 13:20"),
        ("in drei Tagen um 17 Uhr", "Thu 14.01 17:00"),
        ("in vierzehn Tagen", "Mon 25.01 12:00"),
        ("in einem halben Jahr", "Sun 11.07 12:00"),
        ("eine halbe Stunde vor 17 Uhr", "Mon 11.01 16:30"),
        ("zwei Tage vor dem 14. März", "Fri 12.03 09:00"),
        ("Montag und Donnerstag um 18 Uhr", "Mon 11.01 18:00 + Thu 14.01 18:00"),
        ("um 14 Uhr und um 18 Uhr", "Mon 11.01 14:00 + Mon 11.01 18:00"),
        ("um 5, nein, um 6", "Mon 11.01 18:00"),
        ("morgen, ach nee, Mittwoch um 9", "Wed 13.01 09:00"),
    ],
)
def test_time_is_understood(reminder, due, words, expected):
    request = reminder(words)
    assert (due(request.when), request.ask, request.subject) == (expected, None, "Oma anrufen")


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("morgen um sieben", "half_of_day"),
        ("nächsten Freitag", "day"),
        ("nächste Woche", "when"),
        ("im August", "when"),
        ("Ende der Woche", "when"),
        ("später", "when"),
        ("nachher", "when"),
        ("in ein paar Minuten", "when"),
        ("um drei oder vier", "when"),
        ("um halb", "when"),
        ("kurz vor acht", "when"),
        ("um 25 Uhr", "when"),
        ("am 31.2.", "when"),
        ("für 15.10.", "when"),
        ("am ersten Schultag", "when"),
        ("bei Sonnenuntergang", "when"),
        ("jede Woche", "when"),
        ("zweimal täglich", "when"),
        ("heute Morgen", "passed"),
        ("heute um 9 Uhr morgens", "passed"),
        ("nach der Arbeit", "event"),
        ("eine Stunde vor dem Training", "event"),
    ],
)
def test_no_time_is_invented(reminder, words, doubt):
    assert reminder(words).when.doubt == doubt


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("jeden Tag um 18 Uhr", "11.01 18:00, 12.01 18:00, 13.01 18:00"),
        ("täglich um 7:30", "12.01 07:30, 13.01 07:30, 14.01 07:30"),
        ("jeden Morgen um sieben", "12.01 07:00, 13.01 07:00, 14.01 07:00"),
        ("jeden Abend", "11.01 19:00, 12.01 19:00, 13.01 19:00"),
        ("immer abends um acht", "11.01 20:00, 12.01 20:00, 13.01 20:00"),
        ("immer um 18 Uhr", "11.01 18:00, 12.01 18:00, 13.01 18:00"),
        ("täglich um 8 und um 20 Uhr", "11.01 20:00, 12.01 08:00, 12.01 20:00"),
        ("montags um 18 Uhr", "11.01 18:00, 18.01 18:00, 25.01 18:00"),
        ("montags immer um 18 Uhr", "11.01 18:00, 18.01 18:00, 25.01 18:00"),
        ("dienstagabends", "12.01 19:00, 19.01 19:00, 26.01 19:00"),
        ("immer am Freitag um 16 Uhr", "15.01 16:00, 22.01 16:00, 29.01 16:00"),
        ("dienstags und donnerstags um 16 Uhr", "12.01 16:00, 14.01 16:00, 19.01 16:00"),
        ("jeden Mittwoch und Freitag um 16 Uhr", "13.01 16:00, 15.01 16:00, 20.01 16:00"),
        ("jeden Sonntagmorgen", "17.01 08:00, 24.01 08:00, 31.01 08:00"),
        ("jeden zweiten Dienstag", "12.01 09:00, 26.01 09:00, 09.02 09:00"),
        ("jeden 2. Dienstag um 19 Uhr", "12.01 19:00, 26.01 19:00, 09.02 19:00"),
        ("alle zwei Wochen dienstags", "12.01 09:00, 26.01 09:00, 09.02 09:00"),
        ("alle 14 Tage am Dienstag", "12.01 09:00, 26.01 09:00, 09.02 09:00"),
        ("jeden zweiten Dienstag im Monat", "12.01 09:00, 09.02 09:00, 09.03 09:00"),
        ("jeden ersten Montag", "01.02 09:00, 01.03 09:00, 05.04 09:00"),
        ("jeden letzten Freitag im Monat", "29.01 09:00, 26.02 09:00, 26.03 09:00"),
        ("werktags um 6:45", "12.01 06:45, 13.01 06:45, 14.01 06:45"),
        ("unter der Woche um 16 Uhr", "11.01 16:00, 12.01 16:00, 13.01 16:00"),
        ("von Donnerstag bis Samstag um 16 Uhr", "14.01 16:00, 15.01 16:00, 16.01 16:00"),
        ("mittwochs bis freitags um 16 Uhr", "13.01 16:00, 14.01 16:00, 15.01 16:00"),
        ("an Wochenenden um 10", "16.01 10:00, 17.01 10:00, 23.01 10:00"),
        ("jedes Wochenende um 10", "16.01 10:00, 17.01 10:00, 23.01 10:00"),
        ("täglich außer dienstags um 18 Uhr", "11.01 18:00, 13.01 18:00, 14.01 18:00"),
        ("ab Freitag jeden Tag um 18 Uhr außer am Wochenende", "15.01 18:00, 18.01 18:00, 19.01 18:00"),
        ("jeden zweiten Tag um 18 Uhr", "11.01 18:00, 13.01 18:00, 15.01 18:00"),
        ("alle drei Tage um 18 Uhr", "11.01 18:00, 14.01 18:00, 17.01 18:00"),
        ("alle zwei Stunden", "11.01 14:00, 11.01 16:00, 11.01 18:00"),
        ("jede halbe Stunde", "11.01 12:30, 11.01 13:00, 11.01 13:30"),
        ("am 15. jeden Monats", "15.01 09:00, 15.02 09:00, 15.03 09:00"),
        ("jeden Ersten im Monat", "01.02 09:00, 01.03 09:00, 01.04 09:00"),
        ("jeden Monat am 20.", "20.01 09:00, 20.02 09:00, 20.03 09:00"),
        ("jedes Jahr am 3. März", "03.03 09:00, 03.03 09:00, 03.03 09:00"),
    ],
)
def test_repeat_is_understood(reminder, words, expected):
    request = reminder(words)
    (schedule,) = request.when.schedules
    shown = ", ".join(f"{due:%d.%m %H:%M}" for due in islice(schedule.occurrences(), 3))
    assert (shown, request.ask, request.subject) == (expected, None, "Oma anrufen")


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("täglich um 18 Uhr bis Freitag", 5),
        ("täglich um 18 Uhr bis zum 20.1.", 10),
        ("zehn Tage lang jeden Tag um 18 Uhr", 10),
        ("jeden Abend für eine Woche", 7),
        ("jeden Freitag um 18 Uhr, dreimal", 3),
    ],
)
def test_repeat_ends(reminder, words, count):
    (schedule,) = reminder(words).when.schedules
    assert len(list(islice(schedule.occurrences(), 200))) == count


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("bis 18 Uhr", "Mon 18:00"),
        ("bis halb drei", "Mon 14:30"),
        ("für zwei Stunden", "Mon 14:00"),
        ("eine halbe Stunde lang", "Mon 12:30"),
        ("bis morgen früh", "Tue 08:00"),
        ("bis Freitag", "Fri 23:59"),
        ("für heute", "Tue 00:00"),
        ("am Sonntag", None),
    ],
)
def test_only_an_end_is_an_end(monday, text, end):
    found = read_end(text, monday("de"))
    assert (found and f"{found:%a %H:%M}") == end


@pytest.mark.parametrize(
    "text",
    [
        "Gib acht auf die Kinder",
        "zehn Eier kaufen",
        "im 2. Stock",
        "1,5 Liter Milch",
        "Jan kommt",
        "der Sonntagsbraten",
    ],
)
def test_other_words_hold_no_time(monday, text):
    assert find_time(text, monday("de"))[0].schedules == ()


@pytest.mark.parametrize(
    ("words", "presence", "not_before"),
    [
        ("wenn ich nach Hause komme", "arrive", ""),
        ("sobald ich daheim bin", "arrive", ""),
        ("wenn ich morgen Abend heimkomme", "arrive", "Tue 12.01 12:00"),
        ("wenn ich am Freitag das Haus verlasse", "leave", "Fri 15.01 00:00"),
    ],
)
def test_coming_and_going(reminder, due, words, presence, not_before):
    request = reminder(words)
    assert (request.when.said.presence, due(request.when)) == (presence, not_before)
    assert (request.subject, request.ask) == ("Oma anrufen", None)


def test_look_back(monday):
    assert find_look_back("Was war in der letzten halben Stunde?", monday("de")).seconds == 1800
