"""The options that say which model serves each role, and on which server."""

from pathlib import Path
from typing import Annotated

import typer

FastModel = Annotated[str | None, typer.Option(envvar="TOMTE_FAST_MODEL", help="Is asked first.")]
ContextTokens = Annotated[
    int,
    typer.Option(envvar="TOMTE_CONTEXT_TOKENS", min=2048, help="The models' context. Prompts shrink to fit."),
]
SmartModel = Annotated[
    str | None, typer.Option(envvar="TOMTE_SMART_MODEL", help="Retries, and works in the background.")
]
_ELSEWHERE = "The Ollama of the {} model, if it is not the one at --ollama-url."
FastUrl = Annotated[str | None, typer.Option(envvar="TOMTE_FAST_URL", help=_ELSEWHERE.format("fast"))]
SmartUrl = Annotated[str | None, typer.Option(envvar="TOMTE_SMART_URL", help=_ELSEWHERE.format("smart"))]
VisionUrl = Annotated[str | None, typer.Option(envvar="TOMTE_VISION_URL", help=_ELSEWHERE.format("vision"))]
EmbedUrl = Annotated[str | None, typer.Option(envvar="TOMTE_EMBED_URL", help=_ELSEWHERE.format("embedding"))]
VisionModel = Annotated[str | None, typer.Option(envvar="TOMTE_VISION_MODEL", help="Looks at pictures.")]
VisionFolder = Annotated[
    Path | None,
    typer.Option(
        envvar="TOMTE_VISION_FOLDER", help="Holds a GGUF and its mmproj, in place of --vision-model."
    ),
]
