"""`tomte replay`: what Tomte would have said, and held back, over a History download."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from tomte.home.times import DAY, HOUR
from tomte.language import count, duration, say
from tomte.protocol import Household, PersonInfo, Snapshot
from tomte.replay.history import HomeFile, read_history, read_home, settle_entities
from tomte.replay.replay import Replay, Report

SHORTEST_QUIET_SHOWN = HOUR
_STYLES = {"urgent": "bold red", "said": "green", "silent": "cyan", "held": "yellow"}


def replay(
    history: Annotated[Path, typer.Argument(help="A History download, plain or gzipped.")],
    home: Annotated[
        Path | None, typer.Option(envvar="TOMTE_HOME", help="The time zone and entities, as JSON.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Show what Tomte would have said and held back over a History download."""
    described = read_home(home) if home else HomeFile("UTC")
    errors = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    with Progress(console=errors, transient=True, disable=as_json or not errors.is_terminal) as progress:
        task = progress.add_task("Reading", total=None)
        zone = ZoneInfo(described.time_zone) if home else None
        download = read_history(
            history, zone, lambda done, size: progress.update(task, completed=done, total=size)
        )
        entities, guesses = settle_entities(download, described if home else None)
        for note in (*described.notes, *download.notes, *guesses):
            errors.print(note)
        household = Household(time_zone=described.time_zone, people=(PersonInfo("household", "Household"),))
        snapshot = Snapshot(household=household, entities=tuple(entities), states=())
        progress.reset(task, description="Replaying", total=download.end - download.start)
        run = Replay(snapshot, download.start, residents=described.residents).run
        report = run(
            download.changes(),
            download.end,
            progress=lambda now: progress.update(task, completed=now - download.start),
        )
    if as_json:
        print(json.dumps(report.as_json()))
    else:
        _show(report, Console(markup=False, highlight=False))


def _show(report: Report, console: Console) -> None:
    zone, last_day = report.description.zone, ""
    table = Table(box=None, show_header=False, pad_edge=False)
    for _ in range(3):
        table.add_column(no_wrap=True)
    for time, mark, text in sorted(_timeline(report), key=lambda row: row[0]):
        local = datetime.fromtimestamp(time, zone)
        day, style = f"{local:%a %Y-%m-%d}", _STYLES.get(mark, "dim")
        shown = Text(text, "dim" if style == "dim" else "")
        table.add_row(
            Text("" if day == last_day else day, "bold"), f"{local:%H:%M}", Text(mark, style), shown
        )
        last_day = day
    console.print(table)
    said = sum(decision.outcome == "spoke" for decision in report.decisions)
    span = report.end - report.start
    rate = f" ({said / span * DAY:.1f} a day)" if span >= DAY else ""
    messages = count("en", "units.messages", said)
    console.print(f"\n{report.events:,} changes over {duration('en', span)}: {messages}{rate}.")


def _timeline(report: Report) -> Iterator[tuple[float, str, str]]:
    for start, end in report.quiet:
        if end - start >= SHORTEST_QUIET_SHOWN:
            yield start, "quiet", f"until {datetime.fromtimestamp(end, report.description.zone):%H:%M}"
    for d in report.decisions:
        if d.outcome == "spoke":
            yield d.time, "urgent" if d.urgency == "urgent" else "silent" if d.silent else "said", d.text
        else:
            yield d.time, d.outcome, f"{d.text} ({say('en', f'reasons.{d.reason}')})"
