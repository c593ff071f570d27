"""Where script/setup puts things."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLCHAIN = ROOT / ".toolchain"

BOOTSTRAP = TOOLCHAIN / "bootstrap"
TOOLS = TOOLCHAIN / "tools"
PYTHON_314 = TOOLCHAIN / "python314"
DAEMON_ENV = ROOT / ".venv"
HOME_ASSISTANT_ENV = TOOLCHAIN / "home-assistant"
WHEELS = TOOLCHAIN / "wheels"
MODELS = TOOLCHAIN / "models"
OLLAMA_HOME = TOOLCHAIN / "ollama-home"
NEO4J = TOOLCHAIN / "neo4j"
