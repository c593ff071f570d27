from datetime import date

import pytest

from tomte.memory.dates import period_in
from tomte.words import passages, stems

WEDNESDAY = date(2027, 3, 17)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("I fell yesterday", "2027-03-16", "2027-03-17"),
        ("the day after tomorrow", "2027-03-19", "2027-03-20"),
        ("We met last week", "2027-03-08", "2027-03-15"),
        ("last Wednesday", "2027-03-10", "2027-03-11"),
        ("next Friday", "2027-03-19", "2027-03-20"),
        ("three months ago", "2026-12-01", "2027-01-01"),
        ("in 2 weeks", "2027-03-29", "2027-04-05"),
        ("on the 7th of May, 2022", "2022-05-07", "2022-05-08"),
        ("on February 7, 2022", "2022-02-07", "2022-02-08"),
        ("back in December", "2026-12-01", "2027-01-01"),
        ("it is in May", "2027-05-01", "2027-06-01"),
        ("since 2019", "2019-01-01", "2020-01-01"),
        ("on 2026-10-31", "2026-10-31", "2026-11-01"),
        ("позавчера", "2027-03-15", "2027-03-16"),
        ("на прошлой неделе", "2027-03-08", "2027-03-15"),
        ("год назад", "2026-01-01", "2027-01-01"),
        ("через два дня", "2027-03-19", "2027-03-20"),
        ("8 марта 2025 года", "2025-03-08", "2025-03-09"),
    ],
)
def test_period_is_found(text, start, end):
    period = period_in(text, WEDNESDAY)
    assert (str(period.start), str(period.end)) == (start, end)


@pytest.mark.parametrize("text", ["I may go", "May I?", "31 February 2027", "the last one", ""])
def test_no_period_is_invented(text):
    assert period_in(text, WEDNESDAY) is None


@pytest.mark.parametrize(
    ("one", "other"),
    [("Bought the filters", "buying a filter"), ("ёлку в гараже", "Елка, гараж"), ("CAFÉ", "cafe")],
)
def test_forms_of_a_word_share_a_stem(one, other):
    assert stems(one) == stems(other) != []


def test_long_text_is_cut_at_sentences_and_loses_nothing():
    assert passages("One two three. Four five six. Seven.", 20) == [
        "One two three.",
        "Four five six.",
        "Seven.",
    ]
    assert passages("x" * 25, 10) == ["x" * 10, "x" * 10, "x" * 5]
