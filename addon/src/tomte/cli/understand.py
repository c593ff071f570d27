"""`tomte understand`: how Tomte reads a sentence, with no model and no effect."""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from dateutil.tz import tzlocal

from tomte.errors import TomteError
from tomte.language import supported

YEARS = range(1971, 9000)  # leaves room for the dates that are counted from it


def understand(
    text: Annotated[str | None, typer.Argument(help="What is said.")] = None,
    sentences: Annotated[
        Path | None, typer.Option(help="A file with one sentence on each line; - is standard input.")
    ] = None,
    language: Annotated[str, typer.Option(help="The language that is spoken, such as en or ru.")] = "en",
    now: Annotated[str | None, typer.Option(help="When it is said, in ISO 8601.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Show how Tomte reads a sentence. Nothing is done."""
    from tomte.conversation.grammar import Context, read, read_implied  # only this command needs it
    from tomte.conversation.grammar.summary import summarise

    if (text is None) == (sentences is None):
        raise TomteError.plain("Give either a sentence or --sentences FILE.")
    if supported(language) not in (language, language.split("-")[0]):
        print(f"Tomte has no grammar for {language}, and reads it as English.", file=sys.stderr)
    context = Context(_moment(now), language)
    for line in _lines(sentences) if sentences else [text or ""]:
        summary = summarise(line, read(line, context) or read_implied(line, context), context)
        print(json.dumps(summary) if as_json else _shown(summary))


def _moment(now: str | None) -> datetime:
    try:
        moment = datetime.fromisoformat(now) if now else datetime.now(tzlocal())
    except ValueError:
        raise TomteError.plain(f"--now: {now} is not a time in ISO 8601.") from None
    if moment.year not in YEARS:
        raise TomteError.plain(f"--now: the year must be from {YEARS[0]} to {YEARS[-1]}.")
    return moment if moment.tzinfo else moment.replace(tzinfo=tzlocal())


def _lines(path: Path) -> list[str]:
    data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    try:
        return [line.decode("utf-8-sig") for line in data.splitlines()]
    except UnicodeDecodeError:
        raise TomteError.plain(f"--sentences: {path} is not UTF-8 text.") from None


def _shown(summary: dict[str, str | None]) -> str:
    parts = [f"  {name}: {value}" for name, value in summary.items() if value and name != "text"]
    said = (summary["text"] or "").encode(errors="replace").decode()
    return "\n".join([said, *(parts or ["  not understood"])])
