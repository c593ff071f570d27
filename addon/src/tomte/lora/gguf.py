"""Convert a merged model with llama.cpp's own tools. Ollama no longer makes a GGUF of safetensors."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tomte.errors import TomteError

CONVERTER = "convert_hf_to_gguf.py"
_DIRECT = ("F32", "F16", "BF16", "Q8_0")  # what the converter can write by itself


@dataclass(frozen=True)
class LlamaCpp:
    """A checkout of llama.cpp. It need not be built, but for `llama-quantize`."""

    folder: Path

    def __post_init__(self) -> None:
        if not (self.folder / CONVERTER).is_file():
            raise TomteError.plain(f"--llama-cpp: there is no {CONVERTER} in {self.folder}")

    def check(self, architecture: str) -> None:
        """Check that the tools are there, before hours of training."""
        if architecture not in self._convert("--print-supported-models").split():
            raise TomteError.plain(f"--llama-cpp: this version cannot convert {architecture}; update it")

    def nearest(self, precision: str) -> str:
        """The precision that `convert` can give for a wanted one, such as Q4_K_M."""
        return (
            precision if precision in _DIRECT or (precision.startswith("Q") and self._quantizer) else "Q8_0"
        )

    def convert(self, merged: Path, precision: str) -> Path:
        first = precision if precision in _DIRECT else "BF16"
        converted, quantized = merged / "converted.gguf", merged / "quantized.gguf"
        self._convert(merged, "--outfile", converted, "--outtype", first.lower())
        if first == precision:
            return converted
        _run("llama-quantize", str(self._quantizer), converted, quantized, precision)
        return quantized

    @property
    def _quantizer(self) -> str | None:
        return shutil.which(
            "llama-quantize", path=os.pathsep.join([f"{self.folder}/build/bin", *os.get_exec_path()])
        )

    def _convert(self, *arguments: str | Path) -> str:
        return _run(CONVERTER, sys.executable, self.folder / CONVERTER, *arguments)


def _run(name: str, *command: str | Path) -> str:
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", check=False
    )
    if done.returncode:
        last = done.stdout.strip().rpartition("\n")[2][-300:]
        raise TomteError.plain(f"{name} failed with status {done.returncode}: {last}")
    return done.stdout
