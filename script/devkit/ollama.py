"""The real Ollama on loopback, with the tiny test models."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .paths import MODELS, OLLAMA_HOME, TOOLS
from .processes import LOOPBACK, Service, answers, free_port

CHAT_MODEL = "test-chat"
VISION_MODEL = "test-vision"
EMBED_MODEL = "test-embed"
MULTILINGUAL_EMBED_MODEL = "test-embed-multilingual"
REAL_CHAT_MODEL = "smollm3"
REAL_VISION_MODEL = "smolvlm"
REAL_EMBED_MODEL = "all-minilm"
_MODEL_CALL = re.compile(r'POST +"/api/(?:chat|generate|embed)')


class Ollama(Service):
    """One server. After `stop` or `kill`, `start` brings it back at the same `url`."""

    def __init__(self, log: Path, models: Path = MODELS) -> None:
        address = f"{LOOPBACK}:{free_port()}"
        self.url = f"http://{address}"
        settings = {
            "PATH": os.defpath,
            "HOME": str(OLLAMA_HOME),
            "OLLAMA_HOST": address,
            "OLLAMA_MODELS": str(models),
            "OLLAMA_NO_CLOUD": "1",
            # Several servers share the models, and pruning would delete what another is still uploading.
            "OLLAMA_NOPRUNE": "1",
        }
        super().__init__("Ollama", [TOOLS / "bin/ollama", "serve"], log, settings)

    @property
    def settings(self) -> dict[str, str]:
        """The variables that make a daemon use this server."""
        return {
            "TOMTE_OLLAMA_URL": self.url,
            "TOMTE_FAST_MODEL": CHAT_MODEL,
            "TOMTE_VISION_MODEL": VISION_MODEL,
            "TOMTE_EMBED_MODEL": EMBED_MODEL,
        }

    @property
    def model_calls(self) -> int:
        return len(_MODEL_CALL.findall(self.log.read_text("utf-8", "replace")))

    def start(self) -> None:
        OLLAMA_HOME.mkdir(exist_ok=True)
        super().start()
        self.wait_until(lambda: answers(f"{self.url}/api/version"))


@contextmanager
def running_ollama(log: Path | None = None, models: Path = MODELS) -> Iterator[Ollama]:
    """Serve on a free port. Leaving the block stops the server and its runners."""
    with tempfile.TemporaryDirectory() as scratch:
        server = Ollama(log or Path(scratch, "ollama.log"), models)
        try:
            server.start()
            yield server
        finally:
            server.stop()
