"""What a watch has seen, in words."""

from tomte.language import capitalised, duration, say, without_last_word
from tomte.promises.watch import Target, Watch


def reading_words(watch: Watch, target: Target, state: str, holds: bool | None, language: str) -> str:
    """How the entity stands with regard to the watch: "Back door is closed."."""
    if holds is None:
        key = "unseen"
    elif watch.is_of_a_number:
        key = "reads"
    else:
        key = f"{'is' if holds else 'not'}_{watch.condition}"
    return _sentence(watch, target, state, key, language)


def news_words(watch: Watch, target: Target, state: str, language: str) -> str:
    if watch.is_of_a_number:
        key = f"went_{watch.condition}"
    else:
        key = f"{'now' if watch.condition in ('home', 'away', 'finished') else 'is'}_{watch.condition}"
    words = _sentence(watch, target, state, key, language)
    if not watch.lasting or watch.condition == "finished":
        return words
    return say(language, "watches.lasted", text=words, duration=duration(language, watch.lasting))


def amount(value: float | str, unit: str) -> str:
    try:
        shown = f"{round(float(value), 2):.10g}"
    except ValueError:
        shown = str(value)
    return f"{shown} {unit}".strip()


def _sentence(watch: Watch, target: Target, state: str, key: str, language: str) -> str:
    name = without_last_word(target.name, "power" if watch.condition in ("running", "finished") else None)
    value, limit = amount(state, target.unit), amount(watch.limit, target.unit)
    return capitalised(say(language, f"watches.{key}", name=name, value=value, limit=limit))
