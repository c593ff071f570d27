from itertools import islice

import pytest

from tomte.conversation.grammar import occurrence_named, read, reschedule


def schedule_of(words, monday):
    return read(f"Remind me {words} to call", monday()).when.schedules[0]


@pytest.mark.parametrize(
    ("old", "language", "change", "expected"),
    [
        ("tomorrow at 3pm", "en", "Actually make that 4", "Tue 16:00"),
        ("tomorrow at 7am", "en", "no, 8", "Tue 08:00"),
        ("at 6", "en", "Move the vet reminder to ten to seven", "Mon 18:50"),
        ("at 6", "en", "make that ten to five", "Mon 16:50"),
        ("tomorrow at 10", "en", "Change my reminder from 10 to 7", "Tue 07:00"),
        ("tomorrow at 3pm", "en", "Move it to Friday", "Fri 15:00"),
        ("tomorrow at 3pm", "en", "Move it to the evening", "Tue 19:00"),
        ("tomorrow at 3pm", "en", "Move it to next week", "Tue 15:00"),
        ("tomorrow at 3pm", "en", "make it in 20 minutes", "Mon 12:20"),
        ("tomorrow at 3pm", "en", "Push it back by 30 minutes", "Tue 15:30"),
        ("tomorrow at 3pm", "en", "Bring the vet reminder forward an hour", "Tue 14:00"),
        ("every Tuesday at 7pm", "en", "Move it to Friday", "Fri 19:00, Fri 19:00"),
        ("on weekdays at 7am", "en", "Make it half an hour earlier", "Tue 06:30, Wed 06:30"),
        ("every Tuesday at 7pm", "en", "Make it every day", "Mon 19:00, Tue 19:00"),
        ("tomorrow at 3pm", "en", "Make it weekly", "Tue 15:00, Tue 15:00"),
        ("tomorrow at 3pm", "ru", "Нет, лучше в 4", "Tue 16:00"),
        ("tomorrow at 3pm", "ru", "Перенеси напоминание на час позже", "Tue 16:00"),
        ("tomorrow at 3pm", "ru", "Перенеси на пятницу", "Fri 15:00"),
    ],
)
def test_change_keeps_what_it_does_not_mention(monday, old, language, change, expected):
    when = reschedule(schedule_of(old, monday), read(change, monday(language)).time, monday())
    (schedule,) = when.schedules
    shown = ", ".join(f"{due:%a %H:%M}" for due in islice(schedule.occurrences(), 2))
    assert (shown, when.doubt) == (expected, None)


def test_nothing_is_moved_into_the_past(monday):
    earlier = read("Make it two hours earlier", monday()).time
    assert reschedule(schedule_of("at 1", monday), earlier, monday()).doubt == "passed"


@pytest.mark.parametrize(
    ("old", "text", "expected"),
    [
        ("at 6", "Cancel the 6 pm reminder", "Mon 18:00"),
        ("at 6", "Cancel the 6 am reminder", None),
        ("at 6", "Cancel the reminder at six", "Mon 18:00"),
        ("at 6", "What reminders do I have tomorrow?", None),
        ("at 6", "Cancel my reminders after 5 pm", "Mon 18:00"),
        ("at 6", "Cancel my reminders before 5 pm", None),
        ("at 6", "Cancel my daily reminder", None),
        ("on weekdays at 7am", "Skip Thursday's reminder", "Thu 07:00"),
        ("on weekdays at 7am", "Show my reminders for the weekend", None),
        ("on weekdays at 7am", "Show my reminders for tomorrow morning", "Tue 07:00"),
        ("on 5 March", "Show my reminders for March", "Fri 09:00"),
    ],
)
def test_selection_by_time(monday, old, text, expected):
    found = occurrence_named(read(text, monday()).which.time, schedule_of(old, monday), monday())
    assert (found and f"{found:%a %H:%M}") == expected
