"""Write the files that are copies of another: the shipped translations and the integration's protocol."""

import json
import sys
from pathlib import Path

from .paths import ROOT

DAEMON = ROOT / "addon/src/tomte"
INTEGRATION = ROOT / "custom_components/tomte"
# Each file in translations/<language>/ ships as <language>.json in one folder.
SHIPPED = {
    "daemon": DAEMON / "translations",
    "integration": INTEGRATION / "translations",
    "talk": DAEMON / "cognition/talk/languages",
    "memory": DAEMON / "memory/languages",
}


def copies() -> dict[Path, str]:
    wanted = {INTEGRATION / "protocol.py": (DAEMON / "protocol.py").read_text("utf-8")}
    for source in ROOT.glob("translations/*/*.json"):
        text = json.dumps(json.loads(source.read_text("utf-8")), ensure_ascii=False, indent=2) + "\n"
        wanted[SHIPPED[source.stem] / f"{source.parent.name}.json"] = text
    return wanted


def main(*, check: bool) -> None:
    for path, text in copies().items():
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if check:
            sys.exit(f"{path.relative_to(ROOT)} differs from its source. Run script/generate.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main(check="--check" in sys.argv)
