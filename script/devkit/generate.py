"""Write the generated files: the shipped translations, the integration's protocol and the cards' types."""

import json
import sys
from pathlib import Path
from typing import Any

from .paths import ROOT
from .typescript import answer_types

DAEMON = ROOT / "addon/src/tomte"
INTEGRATION = ROOT / "custom_components/tomte"
# Each file in translations/<language>/ ships as <language>.json in one folder.
SHIPPED = {
    "addon": ROOT / "addon/translations",
    "daemon": DAEMON / "translations",
    "integration": INTEGRATION / "translations",
    "reading": INTEGRATION / "reading",
    "talk": DAEMON / "conversation/languages",
    "memory": DAEMON / "word_lists",
    "vocabulary": DAEMON / "vocabularies",
    "grammar": DAEMON / "conversation/grammar/languages",
}
# Words by which both programs must judge alike ship inside one part of each.
INCLUDED = {"daemon": ("moisture",), "reading": ("moisture", "vocabulary")}


def copies() -> dict[Path, str]:
    wanted = {
        INTEGRATION / "protocol" / module.name: module.read_text("utf-8")
        for module in DAEMON.glob("protocol/*.py")
    }
    wanted[ROOT / "frontend/src/shared/answers.ts"] = answer_types(DAEMON / "protocol")
    for language in ROOT.glob("translations/*/"):
        for part, folder in SHIPPED.items():
            texts = catalogue(language.name, part)
            for included in INCLUDED.get(part, ()):
                _merge(texts, catalogue(language.name, included))
            text = json.dumps(texts, ensure_ascii=False, indent=2) + "\n"
            wanted[folder / f"{language.name}.json"] = text
    return wanted


def catalogue(language: str, part: str) -> dict[str, Any]:
    """translations/<language>/<part>.json, with each <part>.<subject>.json merged in."""
    merged: dict[str, Any] = {}
    for source in sorted(ROOT.glob(f"translations/{language}/{part}.*"), key=lambda p: (len(p.suffixes), p)):
        _merge(merged, json.loads(source.read_text("utf-8")))
    return merged


def _merge(into: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and key in into:
            _merge(into[key], value)
        else:
            into[key] = into[key] + value if isinstance(value, list) and key in into else value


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
