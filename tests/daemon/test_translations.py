"""Every part under translations/ is whole in every language, and a new language needs nothing else."""

import ast
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from script.devkit.generate import catalogue
from script.devkit.paths import ROOT
from tests.support.wire import ENVIRONMENT
from tomte.cameras.frames import NO_FRAME_DETAILS
from tomte.errors import Problem
from tomte.protocol import Message
from tomte.storage import rescue
from tomte.storage.damage import LOST_PARTS

SOURCES = ROOT / "translations"
DAEMON = ROOT / "addon/src/tomte"
LANGUAGES = sorted(path.name for path in SOURCES.iterdir() if path.name != "en")
PARTS = sorted({path.name.partition(".")[0] for path in SOURCES.glob("*/*.json")})

# Tables whose keys are a language's own words.
OWN_KEYS = re.compile(
    r"daemon/(plurals|forms)|talk/commands/(alike|loosely|kinds)|memory/(days|shifts|counts|forms)"
    r"|talk/events/(kinds|whose)|talk/main_clause|reading/distress/terms"
)
# Parts that hold patterns and settings rather than texts.
NO_TEXTS = ("talk", "memory", "moisture", "reading", "vocabulary")
# Where an error answers a person in Home Assistant, and where it goes to a log, a skill or the command line.
SHOWN = (
    *("cameras/", "conversation/", "core/", "extensions/", "gallery/", "llm/picture", "memory/", "mind/"),
    *("musing/", "night/", "replay/", "skills/feature", "skills/library", "skills/service", "soul/"),
    "promises/",
)
UNSHOWN = (
    *("gallery/painter", "memory/export/json", "memory/export/parcel", "memory/export/transfer"),
    *("memory/graph/neo4j", "memory/routes", "memory/wiring"),
    *("mind/strangers", "replay/history/", "soul/export"),
)
ERRORS = {"TomteError", "NotFoundError", "NotAllowedError", "BusyError", "PictureError", "UnavailableError"}


def leaves(tree, path):
    if isinstance(tree, dict) and not is_plural(tree) and not OWN_KEYS.fullmatch(path):
        return {
            name: leaf
            for key, branch in tree.items()
            for name, leaf in leaves(branch, f"{path}/{key}").items()
        }
    return {path: tree}


def is_plural(entry):
    forms = {"zero", "one", "two", "few", "many", "other"}
    return isinstance(entry, dict) and "other" in entry and entry.keys() <= forms


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(english, own, part, forms):
    english, own = leaves(english, part), leaves(own, part)
    yield from (f"{key}: missing" for key in sorted(english.keys() - own.keys()))
    yield from (f"{key}: not in English" for key in sorted(own.keys() - english.keys()))
    for key in sorted(english.keys() & own.keys()):
        if type(own[key]) is not type(english[key]):
            yield f"{key}: of another type"
        elif is_plural(english[key]):
            yield from (f"{key}: no form {form}" for form in sorted(forms - own[key].keys()))
            wanted = placeholders(english[key]["other"])
            for form, text in own[key].items():  # "one" may spell its number out
                spelled = set() if form == "other" else {"count"}
                yield from _text_faults(f"{key}/{form}", english[key]["other"], text, wanted & spelled)
        elif part not in NO_TEXTS and isinstance(own[key], str):
            yield from _text_faults(key, english[key], own[key], set())
        elif part in ("daemon", "moisture") and english[key] and not own[key] and not OWN_KEYS.fullmatch(key):
            yield f"{key}: empty"


def _text_faults(key, english, text, optional):
    if not text.strip():
        yield f"{key}: empty"
    elif placeholders(text) | optional != placeholders(english):
        yield f"{key}: other placeholders"
    elif text == english and re.search(r"\b[A-Za-z]{2,} [a-z]{2,}\b", text):
        yield f"{key}: still in English"


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_missing(language, part):
    forms = {*catalogue(language, "daemon")["plurals"], "other"}
    assert list(faults(catalogue("en", part), catalogue(language, part), part, forms)) == []


@pytest.mark.parametrize("part", PARTS)
def test_no_file_overwrites_a_text_of_another(part):
    files = [leaves(json.loads(path.read_text("utf-8")), part) for path in SOURCES.glob(f"en/{part}.*")]
    keys = Counter(key for texts in files for key, text in texts.items() if isinstance(text, str))
    assert [key for key, times in keys.items() if times > 1] == []


def test_each_kind_of_fault_is_found():
    counted = {"one": "A day", "other": "{count} days"}
    english = {
        "a": {"b": "Hello"},
        "c": "Hi, {name}",
        "d": counted,
        "e": "Good night",
        "f": "Yes",
        "g": counted,
    }
    own = {"a": {"x": "Hej"}, "c": "Hej, {namn}", "d": {"one": "En dag", "other": "Dagar"}}
    own |= {"e": "Good night", "f": " ", "g": "{count} dagar"}
    assert list(faults(english, own, "cards", {"one", "few", "other"})) == [
        "cards/a/b: missing",
        "cards/a/x: not in English",
        "cards/c: other placeholders",
        "cards/d: no form few",
        "cards/d/other: other placeholders",
        "cards/e: still in English",
        "cards/f: empty",
        "cards/g: of another type",
    ]


@cache
def modules():
    return {
        str(path.relative_to(DAEMON)): ast.parse(path.read_text("utf-8")) for path in DAEMON.rglob("*.py")
    }


@cache
def keyed_classes():
    """`Problem`, `KeyedError` and its subclasses, but for those that make their own line."""
    classes = [n for module in modules().values() for n in ast.walk(module) if isinstance(n, ast.ClassDef)]
    names = {"KeyedError"}
    while more := {c.name for c in classes if names & set(map(ast.unparse, c.bases))} - names:
        names |= more
    return names - {"ShapeError"} | {"Problem"}


@cache
def calls():
    """Each call in the daemon: its module, what it calls, and its node."""
    return [
        (name, ast.unparse(node.func), node)
        for name, module in modules().items()
        for node in ast.walk(module)
        if isinstance(node, ast.Call) and name != "errors.py"
    ]


def keys_in(node):
    """The keys that an error's first argument may be. A `Problem` that is passed on has none."""
    match node:
        case ast.Constant(value=key):
            return [key]
        case ast.IfExp():
            return keys_in(node.body) + keys_in(node.orelse)
        case ast.Attribute(attr="problem" | "refusal") | ast.Name(id="problem"):
            return []
    return [ast.unparse(node)]  # no key, so it is reported


def uses_of_keys():
    """Each place that names an error's key, with that key and the names of its values."""
    for name, called, call in calls():
        if called.rpartition(".")[2] in keyed_classes():
            for key in keys_in(call.args[0]):
                yield f"{name}:{call.lineno}", key, {keyword.arg for keyword in call.keywords}
    for request in Message.types.values():
        if hasattr(request, "refusal"):
            yield request.type, request.refusal, set()


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_each_key_in_the_code_has_a_line_that_takes_its_values(language):
    wanted = {key: placeholders(line) for key, line in catalogue(language, "daemon")["errors"].items()}
    assert [(place, key) for place, key, values in uses_of_keys() if wanted.get(key) != values] == []


def test_each_error_in_the_catalogue_is_still_in_the_code():
    assert catalogue("en", "daemon")["errors"].keys() - {key for _, key, _ in uses_of_keys()} == set()


def test_each_error_that_answers_a_person_is_in_the_catalogue():
    assert [prefix for prefix in SHOWN + UNSHOWN if not any(n.startswith(prefix) for n in modules())] == []
    missing = [
        f"{name}:{call.lineno}"
        for name, called, call in calls()
        if name.startswith(SHOWN) and not name.startswith(UNSHOWN)
        if called in {f"{error}.plain" for error in ERRORS}
    ]
    assert missing == [], "give these a key in translations/*/daemon.errors.json"


def test_lines_that_come_in_english_are_those_of_the_catalogue():
    parts = {*rescue.PARTS, *rescue.RESTING_ON_MEMORY, rescue.MEMORY, rescue.EVERYTHING, rescue.LATEST}
    assert set(LOST_PARTS) == parts | {"nothing"}
    # The integration's syntax is too new to parse here.
    integration = (ROOT / "custom_components/tomte/observe/cameras.py").read_text("utf-8")
    sent = re.findall(r'"(.*?)"', re.sub(r"\{.*?\}", "N", integration))
    assert [detail for detail in NO_FRAME_DETAILS if re.sub(r"\d+", "N", detail) not in sent] == []
    assert Problem.among(NO_FRAME_DETAILS, "it gave no picture").in_language("ru") != "it gave no picture"


def test_no_code_names_a_language_but_the_fallback():
    """The doctor's trials are test material, written in the languages that they test."""
    own_words = re.compile(rf"""["'](?:{"|".join(LANGUAGES)})["']""")
    code = [
        *DAEMON.rglob("*.py"),
        *ROOT.glob("custom_components/**/*.py"),
        *ROOT.glob("frontend/src/**/*.ts"),
    ]
    named = [path for path in code if own_words.search(path.read_text("utf-8"))]
    assert [path for path in named if not path.is_relative_to(DAEMON / "doctor")] == []


SPEAK_POLISH = """
import json, pathlib, sys
from tests.support.house import DOOR, House
from tomte.conversation.lexicons import lexicon
from tomte.language import duration, spoken_language
from tomte.errors import Problem
from tomte.words import stems
from tomte.protocol import PersonInfo

ola = PersonInfo("ola", "Ola", "ola-login", language="pl")
house = House(pathlib.Path(sys.argv[1]), people=[ola])
house.change_household(door_minutes=22)
house.set(DOOR, "on")
house.wait(minutes=30)
print(json.dumps([
    *house.heard(ola),
    *(duration("pl", minutes * 60) for minutes in (1, 12, 21)),
    Problem("no_person", id="'x'").in_language("pl"),
    *lexicon("pl-PL")["sentences"]["remember"],
    spoken_language("dzień dobry", "pl"),
    spoken_language("good morning", "ru"),
    *stems("drzwi"),
]))
"""


def test_new_language_needs_only_its_files(tmp_path):
    """Polish has other plural rules than either shipped language, and no stemmer."""
    for folder in ("addon/src", "script", "translations"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "hass")
        )
    polish = shutil.copytree(SOURCES / "en", tmp_path / "translations/pl")
    own = {
        "daemon": {
            "plurals": {"one": "^1$", "few": "(^|[^1])[234]$"},
            "units": {
                "minutes": {"one": "{count} minutę", "few": "{count} minuty", "other": "{count} minut"}
            },
            "concerns": {"open": "{name}: otwarte już {duration}."},
            "errors": {"no_person": "nie ma osoby {id}"},
        },
        "talk": {"sentences": {"remember": ["zapamiętaj {text}"]}},
        "memory": {"stemmer": ""},
    }
    for part, texts in own.items():
        (polish / f"{part}.zz.json").write_text(json.dumps(texts), "utf-8")

    def python(*arguments):
        paths = {"PYTHONPATH": f"{tmp_path}/addon/src:{ROOT}"}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT | paths)

    python("-m", "script.devkit.generate")
    said = json.loads(python("-c", SPEAK_POLISH, tmp_path))
    assert said[:5] == [
        "12:22 Front door: otwarte już 22 minuty.",
        "1 minutę",
        "12 minut",
        "21 minut",
        "nie ma osoby 'x'",
    ]
    assert said[-4:] == ["zapamiętaj {text}", "pl", "en", "drzwi"]
    shipped = {path.parent.relative_to(tmp_path) for path in tmp_path.glob("[ac]*/**/pl.*")}
    assert shipped == {path.parent.relative_to(tmp_path) for path in tmp_path.glob("[ac]*/**/en.*")}
    # The cards' own build gathers theirs, and the moisture words ship inside two other parts.
    assert len(shipped) == len(set(PARTS) - {"cards", "moisture"})
