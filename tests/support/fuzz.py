"""Ways to spoil a sound input. FUZZ=100 in the environment runs a hundred times as many examples."""

import json
import os
import re
import time
from contextlib import contextmanager

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

TIMES = int(os.environ.get("FUZZ", "1"))
MAX_CPU_SECONDS = 2  # not a benchmark: backtracking takes many times this, and sound code a small part of it

JUNK = [
    *"\0\t\n\r \"'`,;:.!?-+*_#/\\[](){}<>|&%@=0179aeTZяİß²٣½ﷺ’…\u0301\u200b\u2028\ufeff🙂",
    *(
        "\\ud800",
        "\\u0000",
        "\\UFFFFFFFF",
        "NaN",
        "1e999",
        "9" * 30,
        "null",
        "---\n",
        "<think>",
        "</think>",
        "```",
        ": ",
    ),
]
ODD_VALUES = [
    *(
        None,
        True,
        0,
        -1,
        1.5,
        2**63,
        10**400,
        -1e308,
        1e308,
        float("nan"),
        253402300799,
        [],
        {},
        [[]],
        [None],
    ),
    *(
        "",
        " ",
        "\0",
        "\ud800",
        "²",
        "İ",
        "{x}",
        "%s",
        "a\nb",
        "x" * 300,
        "http://[",
        "http://[]@",
        "The door \ud800",
        "a:99999",
        "../..",
        "?",
    ),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "1900-01-01T00:00:00+23:59", {"": {}}, [""]),
    *(json.loads("[" * depth + "]" * depth) for depth in (40, 400)),
]
_GONE = object()


def fuzzing(examples):
    return settings(
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # a spoiled input is small already, or slow
        report_multiple_bugs=False,
        max_examples=examples * TIMES,
        suppress_health_check=list(HealthCheck),
    )


@contextmanager
def without_backtracking():
    """It counts this thread's own time on a processor, so a busy machine changes nothing."""
    began = time.thread_time()
    yield
    assert time.thread_time() - began < MAX_CPU_SECONDS


def pieces_of(text):
    return st.sampled_from(sorted(set(re.findall(r"\w+ ?|\W", text)))) | st.sampled_from(JUNK)


@st.composite
def damaged(draw, text):
    """Stretches of it are replaced by junk, or by its own words."""
    pieces = st.lists(pieces_of(text), max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + "".join(draw(pieces)) + text[start + draw(st.integers(0, 12)) :]
    return text


@st.composite
def pumped(draw, text, size):
    """A few pieces are repeated at one place until it has this size, as makes a poor pattern backtrack."""
    unit = "".join(draw(st.lists(pieces_of(text), min_size=1, max_size=3)))
    start = draw(st.integers(0, len(text)))
    return text[:start] + unit * ((size - len(text)) // len(unit)) + text[start:]


@st.composite
def mutated(draw, value):
    """Parts of it are replaced by odd values, or left out."""
    for _ in range(draw(st.integers(1, 2))):
        path = draw(st.sampled_from(list(_paths(value))))
        value = _replaced(value, path, draw(st.sampled_from([*ODD_VALUES, *[_GONE] * bool(path)])))
    return value


def _paths(value, above=()):
    if isinstance(value, dict | list) and len(above) < 8:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*above, key))
    yield above


def _replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    if (part := _replaced(value[path[0]], path[1:], new)) is _GONE:
        del copy[path[0]]
    else:
        copy[path[0]] = part
    return copy
