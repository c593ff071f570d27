"""`tomte serve`: run the daemon."""

from tomte.app import run
from tomte.cli.options import Data, with_settings
from tomte.settings import Settings


@with_settings(*Settings.model_fields)
def serve(data: Data, *, settings: Settings) -> None:
    """Run the daemon."""
    del data  # declared so that it is required
    run(settings)
