"""The real llama-server on loopback, with the same tiny models as Ollama."""

import json
import os
import secrets
import subprocess
import tempfile
from collections.abc import Iterator
from configparser import ConfigParser
from contextlib import contextmanager
from pathlib import Path

from .ollama import CHAT_MODEL, EMBED_MODEL, VISION_MODEL
from .paths import LLAMA_BUILD, MODELS
from .processes import LOOPBACK, Service, answers, free_port

CONTEXT_TOKENS = 2048
# The chat model's own template has no tools. This one offers them in the words of its template in Ollama.
CHAT_TEMPLATE = """{%- if tools %}<|im_start|>system
Functions you may call:
{% for tool in tools %}{{ tool.function | tojson }}
{% endfor %}Call one as <tool_call>{"name": NAME, "arguments": ARGS}</tool_call><|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{{ message.content or "" }}
{%- for call in message.tool_calls or [] %}<tool_call>{"name": "{{ call.function.name }}", \
"arguments": {{ call.function.arguments | tojson }}}</tool_call>{% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""
# On a small, busy machine the threads of its linear algebra would only wait for each other.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class LlamaServer(Service):
    """One server, which wants `key`. It starts a process for each model when that is first asked."""

    def __init__(self, folder: Path) -> None:
        port, self.key = free_port(), secrets.token_hex(8)
        self.url = f"http://{LOOPBACK}:{port}/v1"
        options = ["--host", LOOPBACK, "--port", str(port), "--api-key", self.key, "--offline", "--no-webui"]
        super().__init__(
            "llama-server",
            [LLAMA_BUILD / "bin/llama-server", *options, "--models-preset", _write_presets(folder)],
            folder / "llama-server.log",
            {"PATH": os.defpath, "HOME": str(folder), **_ONE_THREAD},
        )

    def start(self) -> None:
        super().start()
        self.wait_until(lambda: answers(f"{self.url}/models"))


@contextmanager
def running_llama_server() -> Iterator[LlamaServer]:
    with tempfile.TemporaryDirectory() as scratch:
        server = LlamaServer(Path(scratch))
        try:
            server.start()
            yield server
        finally:
            server.stop()


def _write_presets(folder: Path) -> Path:
    (template := folder / "chat.jinja").write_text(CHAT_TEMPLATE)
    # This build writes five times as fast with weights of eight bits.
    quantize = [
        LLAMA_BUILD / "bin/llama-quantize",
        _file_of(CHAT_MODEL),
        folder / "chat.gguf",
        "Q8_0",
        "1",
    ]
    subprocess.run(list(map(str, quantize)), check=True, capture_output=True)
    chat = {"model": folder / "chat.gguf", "chat-template-file": template, "ctx-size": CONTEXT_TOKENS}
    presets = ConfigParser(interpolation=None)
    presets.read_dict(
        {
            "*": {"threads": 1, "parallel": 1, "cache-ram": 0},
            CHAT_MODEL: chat,
            VISION_MODEL: chat | {"mmproj": _file_of(VISION_MODEL, "projector")},
            EMBED_MODEL: {"model": _file_of(EMBED_MODEL), "embeddings": "true"},
        }
    )
    with (path := folder / "presets.ini").open("w") as file:
        presets.write(file)
    return path


def _file_of(model: str, part: str = "model") -> Path:
    """Ollama keeps each part of a model as a plain GGUF."""
    manifest = json.loads(next(MODELS.glob(f"manifests/*/library/{model}/latest")).read_text())
    digest: str = next(layer["digest"] for layer in manifest["layers"] if layer["mediaType"].endswith(part))
    return MODELS / "blobs" / digest.replace(":", "-")
