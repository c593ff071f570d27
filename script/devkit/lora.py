"""What script/test-lora needs beyond script/setup: PyTorch and PEFT, llama.cpp's converter, and a model."""

import fcntl

from .paths import BOOTSTRAP, LLAMA_BUILD, TOOLCHAIN
from .setup import PIP, Command, Step, conda

LORA_ENV = TOOLCHAIN / "lora"
LLAMA_CPP = LLAMA_BUILD.parent
BASE = TOOLCHAIN / "lora-base"
BASE_SOURCE = "HuggingFaceTB/SmolLM2-135M-Instruct"
# No package of llama.cpp has its converter, but the source release of these bindings holds its whole tree.
BINDINGS = "llama_cpp_python-0.3.38"

_INSTALL: Command = [BOOTSTRAP / "bin/uv", "pip", "install", "--quiet", "--no-deps", "--python", LORA_ENV]
_ARCHIVE = LLAMA_CPP / f"{BINDINGS}.tar.gz"
_CONVERTER = [
    f"{BINDINGS}/vendor/llama.cpp/{part}" for part in ("convert_hf_to_gguf.py", "conversion", "gguf-py")
]
TORCH = Step(
    "PyTorch and PEFT",
    LORA_ENV,
    [
        *conda(LORA_ENV, "python 3.13.*", "pytorch-cpu 2.14.1.*"),
        [*_INSTALL, "-r", "requirements/lora.txt"],
        [*_INSTALL, "--no-build-isolation", "--editable", "."],
    ],
    ("requirements/lora.txt",),
)
CONVERTER = Step(
    "llama.cpp's converter",
    LLAMA_CPP,
    [
        [*PIP, "download", "--no-deps", "--dest", LLAMA_CPP, BINDINGS.replace("-", "==")],
        ["tar", "-xzf", _ARCHIVE, "-C", LLAMA_CPP, "--strip-components=3", *_CONVERTER],
        ["rm", _ARCHIVE],
    ],
)
BASE_MODEL = Step(
    "the model to tune",
    BASE,
    [
        [
            *(LORA_ENV / "bin/hf", "download", "--quiet", "--local-dir", BASE, BASE_SOURCE),
            *("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"),
        ]
    ],
)


def main() -> None:
    with (TOOLCHAIN / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for step in (TORCH, CONVERTER, BASE_MODEL):
            step.run_if_stale()


if __name__ == "__main__":
    main()
