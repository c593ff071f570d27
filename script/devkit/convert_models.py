"""Build the real small models from Hugging Face. It takes about 14 GB of disk meanwhile, and leaves 2."""

import json
import subprocess
import tempfile
from pathlib import Path

import ollama
from huggingface_hub import snapshot_download

from . import models
from .lora import LLAMA_CPP, LORA_ENV
from .ollama import REAL_CHAT_MODEL, REAL_EMBED_MODEL, REAL_VISION_MODEL, running_ollama
from .paths import REAL_MODELS, TOOLCHAIN

CHAT_SOURCE = "HuggingFaceTB/SmolLM3-3B"
VISION_SOURCE = "HuggingFaceTB/SmolVLM-256M-Instruct"
TILE_PIXELS = 512
FILES = ["*.json", "*.safetensors", "*.jinja", "*.txt"]
# The model's own template in Ollama's language, with its reasoning off.
CHAT_TEMPLATE = """<|im_start|>system
## Metadata

Reasoning Mode: /no_think

## Custom Instructions

{{ .System }}

{{ if .Tools }}### Tools

You may call one or more functions to assist with the user query.
You are provided with function signatures within <tools></tools> XML tags:

<tools>
{{ range .Tools }}{{ json . }}
{{ end }}</tools>

For each function call, return a json object with function name and arguments within \
<tool_call></tool_call> XML tags:
<tool_call>
{"name": <function-name>, "arguments": <args-json-object>}
</tool_call>

{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "assistant" }}<|im_start|>assistant
<think>

</think>
{{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls }}<tool_call>
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
</tool_call>{{ end }}{{ end }}<|im_end|>
{{ else if ne .Role "system" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
<think>

</think>
"""
VISION_TEMPLATE = """<|im_start|>{{ range .Messages }}\
{{ if eq .Role "system" }}System{{ else if eq .Role "assistant" }}Assistant{{ else }}User{{ end }}: \
{{ .Content }}<end_of_utterance>
{{ end }}Assistant:"""


def download(repository: str, scratch: Path) -> Path:
    folder = scratch / repository
    snapshot_download(repository, local_dir=folder, cache_dir=scratch / "cache", allow_patterns=FILES)
    return folder


def convert(source: Path, name: str, *options: str) -> Path:
    """Ollama imports neither architecture itself."""
    converter = [LORA_ENV / "bin/python", LLAMA_CPP / "convert_hf_to_gguf.py"]
    subprocess.run([*converter, source, "--outfile", source / name, *options], check=True)
    return source / name


def create_chat(client: ollama.Client, scratch: Path) -> None:
    whole = convert(download(CHAT_SOURCE, scratch), "f16.gguf", "--outtype", "f16")
    small = whole.with_name("q4.gguf")
    subprocess.run([LLAMA_CPP / "build/bin/llama-quantize", whole, small, "Q4_0"], check=True)
    whole.unlink()
    files = {small.name: client.create_blob(small)}
    client.create(REAL_CHAT_MODEL, files=files, template=CHAT_TEMPLATE, parameters={"stop": ["<|im_end|>"]})


def create_vision(client: ollama.Client, scratch: Path) -> None:
    source = download(VISION_SOURCE, scratch)
    # Cut into tiles, as it is by default, one picture takes two minutes of a core.
    settings = source / "preprocessor_config.json"
    settings.write_text(
        json.dumps(json.loads(settings.read_text()) | {"size": {"longest_edge": TILE_PIXELS}})
    )
    parts = [
        convert(source, "text.gguf", "--outtype", "q8_0"),
        convert(source, "mmproj.gguf", "--outtype", "q8_0", "--mmproj"),
    ]
    files = {part.name: client.create_blob(part) for part in parts}
    stop = {"stop": ["<end_of_utterance>"]}
    client.create(REAL_VISION_MODEL, files=files, template=VISION_TEMPLATE, parameters=stop)


def main() -> None:
    with (
        tempfile.TemporaryDirectory(dir=TOOLCHAIN) as folder,
        running_ollama(models=REAL_MODELS) as server,
    ):
        client, scratch = ollama.Client(server.url, trust_env=False), Path(folder)
        create_vision(client, scratch)
        files = models.upload(client, models.download(models.EMBED_SOURCE, scratch))
        client.create(REAL_EMBED_MODEL, files=files, parameters=models.ONE_THREAD)
        create_chat(client, scratch)


if __name__ == "__main__":
    main()
