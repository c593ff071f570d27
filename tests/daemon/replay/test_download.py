import gzip
import os
import threading
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tomte.errors import TomteError
from tomte.replay.history import download, read_history, states

HEADER = "entity_id,state,last_changed\n"
DOWNLOAD = (
    HEADER + "binary_sensor.front_door,off,2026-01-31T18:00:00.000Z\n"
    "binary_sensor.front_door,on,2026-02-01T06:30:15.250Z\n"
    "sensor.washer_power,0.5,2026-01-31T18:00:00.000Z\n"
    "sensor.washer_power,1234.5,2026-01-31T19:00:00.000Z\n"
)
CHANGES = [
    ("binary_sensor.front_door", "off", 1769882400.0),
    ("sensor.washer_power", "0.5", 1769882400.0),
    ("sensor.washer_power", "1234.5", 1769886000.0),
    ("binary_sensor.front_door", "on", 1769927415.25),
]
BODY = DOWNLOAD.removeprefix(HEADER)
SEMICOLONS = DOWNLOAD.replace(",", ";")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "history.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_history(path, **options)

    return read


def rows(history):
    return [(change.entity_id, change.state, change.time) for change in history.changes()]


def with_times(*times):
    return HEADER + "".join(f'light.hall,on,"{time}"\n' for time in times)


def with_states(*values, entity_id="sensor.meter", separator=","):
    lines = [f'{entity_id}{separator}"{value}"{separator}2026-01-31T18:00:00Z\n' for value in values]
    return HEADER.replace(",", separator) + "".join(lines)


def test_rows_come_in_time_order_and_ties_keep_the_order_of_the_file(read):
    history = read(DOWNLOAD)

    assert rows(history) == CHANGES
    assert history.entity_ids == ("binary_sensor.front_door", "sensor.washer_power")
    assert (history.start, history.end, history.rows, history.notes) == (1769882400, 1769927415.25, 4, [])


RESAVED = {
    "gzip under a plain name": gzip.compress(DOWNLOAD.encode()),
    "byte order mark": DOWNLOAD.encode("utf-8-sig"),
    "utf-16 with tabs": DOWNLOAD.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": DOWNLOAD.encode("utf-16-be"),
    "crlf": DOWNLOAD.replace("\n", "\r\n"),
    "cr": DOWNLOAD.replace("\n", "\r"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "decimal commas": SEMICOLONS.replace("0.5", "0,5").replace("1234.5", "1.234,5"),
    "thousands commas": DOWNLOAD.replace("1234.5", '"1,234.5"'),
    "title rows": 'Our "house, January,,\n,,\n\n' + DOWNLOAD,
    "empty rows": DOWNLOAD.replace("\n", "\n,,\n \n"),
    "upper case": DOWNLOAD.upper(),
    "header in words": "Entity ID,State,Last changed\n" + BODY,
    "spaces": DOWNLOAD.replace(",", " , "),
    "quotes": "".join('"' + line.replace(",", '","') + '"\n' for line in DOWNLOAD.splitlines()),
    "other columns": "".join(f"x,{','.join(line.split(',')[::-1])}\n" for line in DOWNLOAD.splitlines()),
    "ragged": DOWNLOAD.replace("last_changed", "last_changed,temperature").replace(".250Z", ".250Z,21,heat"),
    "two downloads in one": DOWNLOAD.replace(
        "sensor.washer_power,0.5", f"\ufeff{HEADER}sensor.washer_power,0.5"
    ),
}


@pytest.mark.parametrize("content", RESAVED.values(), ids=RESAVED)
def test_a_file_saved_again_reads_the_same(read, content):
    assert rows(read(content)) == CHANGES


@pytest.mark.parametrize(
    "spelling",
    [
        "2026-01-31 18:30:00",
        "2026-01-31t18:30:00z",
        "2026-01-31 18:30:00 UTC",
        "2026-02-01T00:00:00+05:30",
        "31/01/2026 13:30:00 -0500",
        "2026/01/31 18:30",
        "1/31/26 6:30:00\u202fPM",
        "31.01.2026 18:30:00,000",
        "31 Jan 2026 18:30:00",
        "Saturday, January 31, 2026 6:30 p.m.",
        "1769884200",
        "1769884200000",
        "46053,7708333333",
    ],
)
def test_other_spellings_of_a_time(read, spelling):
    assert read(with_times(spelling)).start == datetime.fromisoformat("2026-01-31T18:30Z").timestamp()


@pytest.mark.parametrize(
    ("later", "day"), [("13/02/2026 00:00", "2026-02-01"), ("02/13/2026 00:00", "2026-01-02")]
)
def test_another_row_settles_whether_the_day_comes_first(read, later, day):
    assert (
        read(with_times("01/02/2026 00:00", later)).start == datetime.fromisoformat(f"{day}T00Z").timestamp()
    )


def test_the_user_is_told_what_was_assumed(read):
    content = with_times("2026-01-31 18:30") + "light.hall,#N/A,2026-01-31 18:31\nTotal,2,\n"

    history = read(content, zone=ZoneInfo("Europe/Berlin"))

    assert rows(history) == [("light.hall", "on", 1769884200), ("light.hall", "unknown", 1769884260)]
    assert history.notes == [
        "Times with no offset, such as '2026-01-31 18:30' on line 2, were read as UTC, which is how "
        "Home Assistant writes them. If they are Europe/Berlin time, add their offset.",
        "The times have lost their seconds, so short events look shorter or longer.",
        "States that no such entity has, such as '#N/A' on line 3, count as unknown.",
        "Rows with no entity and no time were left out: 1, from 'Total,2,' on line 4.",
    ]


@pytest.mark.parametrize(
    ("values", "separator", "expected"),
    [
        (["1,234", "0,5"], ",", ["1.234", "0.5"]),
        (["1,234", "0.5"], ",", ["1234", "0.5"]),
        (["1.234", "0,5"], ";", ["1234", "0.5"]),
        (["1.234"], ";", ["1.234"]),
        (["1,234"], ";", ["1.234"]),
        (["1\u00a0234,5", "−3"], ";", ["1234.5", "-3"]),
        (["Rain, then sun", "192.168.100.200", "", "Unavailable"], ",", None),
    ],
)
def test_numbers_follow_the_file_and_text_stays_text(read, values, separator, expected):
    history = read(with_states(*values, separator=separator))

    assert [state for _, state, _ in rows(history)] == (expected or [*values[:-1], "unavailable"])


def test_a_state_with_a_bare_line_break_stays_one_row(read):
    history = read(HEADER + "sensor.bins,Paper\n\nGlass,2026-01-31T18:00:00.000Z\n")

    assert rows(history) == [("sensor.bins", "Paper\n\nGlass", 1769882400)]


def test_a_meter_with_more_values_than_are_remembered(read, monkeypatch):
    monkeypatch.setattr(states, "_MAX_REMEMBERED", 2)

    assert [state for _, state, _ in rows(read(with_states(*"123412")))] == list("123412")


REFUSED = {
    "line 1: the file is empty": "",
    "line 1: there are no rows of history": HEADER,
    "line 1: expected the header of a History download": BODY,
    "line 2: the header 'entity_id,state' has no last_changed column": "Title\nentity_id,state\n",
    "line 1: the header has more than one state column": "entity_id,state,State,last_changed\n",
    "line 2: '01/02/2026 10:00' could have the day or the month first": with_times("01/02/2026 10:00"),
    "line 2: '13/02/2026 10:00' has the day first, but '02/14/2026 10:00' on line 3": with_times(
        "13/02/2026 10:00", "02/14/2026 10:00"
    ),
    "line 2: '2026-01-31' is not a date with a time of day": with_times("2026-01-31"),
    "line 2: '30:15.3' is not a date with a time of day": with_times("30:15.3"),
    "line 2: there is no such time as '2026-02-30T10:00:00Z'": with_times("2026-02-30T10:00:00Z"),
    "line 2: the time '1970-01-01T00:00:00Z' is not between": with_times("1970-01-01T00:00:00Z"),
    "runs from 2026-01-01 to 2062-01-01": with_times("2026-01-01T00:00Z", "2062-01-01T00:00Z"),
    "line 2: '1,234' could mean 1.234 or 1234": with_states("1,234"),
    "line 2: 'Front door' is not an entity id": with_states("on", entity_id="Front door"),
    "line 6: 'light.hall;on;2026-01-31T18:00:00Z' is not": DOWNLOAD + "light.hall;on;2026-01-31T18:00:00Z",
    "line 2: the row 'light.hall,on' is cut short": HEADER + "light.hall,on\n" + BODY,
    "line 6: the row 'light.hall,o' is cut short": DOWNLOAD + "light.hall,o",
    "line 2: a quotation mark is unmatched": HEADER + 'sensor.song,"Help,2026-01-31T18:00:00Z\n' + BODY,
    "is a damaged or incomplete gzip file": gzip.compress(DOWNLOAD.encode())[:-12],
    "is a workbook or a zip archive; save it as CSV": b"PK\x03\x04...",
    "has a line of more than 16 MiB": gzip.compress(b"x" * 17 * 2**20, compresslevel=1),
}


@pytest.mark.parametrize(("complaint", "content"), REFUSED.items(), ids=REFUSED)
def test_bad_input_is_refused_in_one_line(read, complaint, content):
    with pytest.raises(TomteError) as refusal:
        read(content)

    assert "history.csv" in str(refusal.value)
    assert complaint in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TomteError, match=r"cannot read .*gone\.csv: No such file"):
        read_history(tmp_path / "gone.csv")


def test_the_size_limit_counts_unpacked_bytes(read, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10_000)

    with pytest.raises(TomteError, match="more than the limit"):
        read(gzip.compress((HEADER + BODY * 100).encode()))


def test_progress_ends_at_the_size_of_the_file(read):
    reports = []

    read(DOWNLOAD, progress=lambda done, total: reports.append((done, total)))

    assert reports[-1] == (len(DOWNLOAD), len(DOWNLOAD))


def test_a_pipe_can_be_read(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=[DOWNLOAD], daemon=True).start()

    assert rows(read_history(pipe, progress=lambda done, total: None)) == CHANGES


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(DOWNLOAD)), st.integers(0, 30), st.text('09,;."\n\0-/:TZ e٣', max_size=12))
def test_damage_anywhere_gives_rows_or_a_clear_error(read, place, length, junk):
    try:
        outcome = len(rows(read(DOWNLOAD[:place] + junk + DOWNLOAD[place + length :])))
    except TomteError as error:
        outcome = len(str(error).splitlines())

    assert 1 <= outcome <= 4
