"""Run `tomte replay` on real homes: its speed, how much Tomte says, and whether it notices an open door.

Usage: python -m benchmarks.replay HOMES_FOLDER [--idle]

Each home is a folder with history.csv.gz and home.json. Speed is the history's length over the command's CPU
time, reading included, less start-up: the time of a history of one row. Each time is the least of three runs.
For the last column, the front door is left open from 15:00 to 17:00 on every third day from day 9. The rest
of the history stays as it was, so the resident may be out or asleep.

Empty time is measured by whole commands on two rows, a week and a year apart. With --idle, benchmarks.idle
runs last.
"""

import argparse
import asyncio
import gzip
import json
import resource
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks import idle

DOOR = "binary_sensor.front_door"
LEFT_OPEN = timedelta(hours=2)
RUNS = 3

Row = tuple[str, str, datetime]


def replay(history: Path, home: Path) -> tuple[Any, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command: list[str | Path] = [
        Path(sys.executable).with_name("tomte"),
        "replay",
        history,
        "--home",
        home,
        "--json",
    ]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return report, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def replay_rows(rows: list[Row], home: Path) -> tuple[Any, float]:
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
        file.write("entity_id,state,last_changed\n")
        file.writelines(
            f"{entity},{state},{time.astimezone(UTC).isoformat()}\n" for entity, state, time in rows
        )
        file.flush()
        return replay(Path(file.name), home)


def seconds_for_empty_days(days: int) -> float:
    start = datetime(2026, 1, 1, 12, tzinfo=UTC)
    rows = list({(DOOR, "off", start), (DOOR, "off", start + timedelta(days=days))})
    with tempfile.NamedTemporaryFile("w", suffix=".json") as home:
        home.write(json.dumps({"time_zone": "Europe/Berlin", "entities": [{"entity_id": DOOR}]}))
        home.flush()
        return min(replay_rows(rows, Path(home.name))[1] for _ in range(RUNS))


def sounded_in_quiet_hours(report: Any) -> int:
    read = datetime.fromisoformat
    sounded = [read(m["time"]) for m in report["messages"] if not m["silent"] and m["urgency"] != "urgent"]
    return sum(
        read(span["start"]) <= time < read(span["end"]) for time in sounded for span in report["quiet"]
    )


def minutes_to_notice(rows: list[Row], home: Path) -> list[float | None]:
    zone = ZoneInfo(json.loads(home.read_text())["time_zone"])
    first, last = min(row[2] for row in rows).astimezone(zone), max(row[2] for row in rows)
    days = range(8, (last - first).days - 1, 3)
    opened = [(first + timedelta(days=day)).replace(hour=15, minute=0, second=0) for day in days]
    kept = [row for row in rows if row[0] != DOOR or not any(at <= row[2] <= at + LEFT_OPEN for at in opened)]
    kept += [row for at in opened for row in ((DOOR, "on", at), (DOOR, "off", at + LEFT_OPEN))]
    report, _ = replay_rows(kept, home)
    told = [datetime.fromisoformat(m["time"]) for m in report["messages"] if DOOR in m["entity_ids"]]
    return [
        min(((t - at).total_seconds() / 60 for t in told if at <= t <= at + LEFT_OPEN), default=None)
        for at in opened
    ]


def main(folder: Path) -> None:
    start_up, week, year = map(seconds_for_empty_days, (0, 7, 365))
    print(f"Start-up: {start_up:.2f} s")
    print(f"Two rows: a week {week:.2f} s, a year {year:.2f} s, {year / week:.1f} times as much")
    print(f"{'home':12} times real time  messages a day  sounded in quiet  minutes to report the door")
    for home in sorted(folder.glob("*/home.json")):
        history = home.with_name("history.csv.gz")
        lines = (line.split(",") for line in gzip.decompress(history.read_bytes()).decode().splitlines()[1:])
        rows = [(entity, state, datetime.fromisoformat(time)) for entity, state, time in lines]
        length = max(row[2] for row in rows) - min(row[2] for row in rows)
        report, seconds = min((replay(history, home) for _ in range(RUNS)), key=lambda run: run[1])
        minutes = " ".join("-" if m is None else f"{m:.0f}" for m in minutes_to_notice(rows, home))
        print(
            f"{home.parent.name:12} {length.total_seconds() / (seconds - start_up):15,.0f}"
            f" {len(report['messages']) / (length / timedelta(days=1)):15.2f}"
            f" {sounded_in_quiet_hours(report):17}  {minutes}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("homes", type=Path)
    parser.add_argument("--idle", action="store_true", help="also measure the idle daemon, for ten minutes")
    arguments = parser.parse_args()
    main(arguments.homes)
    if arguments.idle:
        asyncio.run(idle.main(idle.DEFAULT_S))
