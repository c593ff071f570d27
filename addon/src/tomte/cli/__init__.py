"""The `tomte` command."""

import os
import sys
from typing import Annotated

import typer

# Before numpy loads. Tomte's matrices are small, and more threads would only spin on the house's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tomte import __version__
from tomte.cli import lora, memory, skill
from tomte.cli.doctor import doctor
from tomte.cli.replay import replay
from tomte.cli.serve import serve
from tomte.cli.simulate import simulate
from tomte.cli.understand import understand
from tomte.errors import TomteError

BAD_INPUT = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)
app.command()(serve)
app.command()(replay)
app.command()(simulate)
app.command()(doctor)
app.command()(understand)
app.add_typer(memory.app, name="memory")
app.add_typer(lora.app, name="lora")
app.add_typer(skill.app, name="skill")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(__version__)
        raise typer.Exit


@app.callback()
def _tomte(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A fully local companion for Home Assistant."""


def main() -> None:
    try:
        sys.exit(app(standalone_mode=False))
    except TomteError as error:
        problem = str(error)
    except OSError as error:  # such as a full disk under a redirected export
        problem = str(error)
    except typer.TyperException as error:
        problem = error.format_message()
    if problem:
        print(f"tomte: {' '.join(problem.split())}", file=sys.stderr)
    sys.exit(BAD_INPUT)
