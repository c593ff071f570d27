"""Where script/setup puts things."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLCHAIN = ROOT / ".toolchain"

BOOTSTRAP = TOOLCHAIN / "bootstrap"
TOOLS = TOOLCHAIN / "tools"
PYTHON_314 = TOOLCHAIN / "python314"
DAEMON_ENV = ROOT / ".venv"
HOME_ASSISTANT_ENV = TOOLCHAIN / "home-assistant"
NEWEST_HOME_ASSISTANT_ENV = TOOLCHAIN / "home-assistant-newest"
# The one that the demo, the end-to-end tests and the benchmarks start.
STARTED_HOME_ASSISTANT_ENV = NEWEST_HOME_ASSISTANT_ENV if os.environ.get("NEWEST_HA") else HOME_ASSISTANT_ENV
WHEELS = TOOLCHAIN / "wheels"
MODELS = TOOLCHAIN / "models"
OLLAMA_HOME = TOOLCHAIN / "ollama-home"
LLAMA_BUILD = TOOLCHAIN / "llama.cpp/build"
NEO4J = TOOLCHAIN / "neo4j"
REAL_MODELS = TOOLCHAIN / "real-models"
