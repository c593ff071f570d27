"""The scene of tonight's picture. Code composes it; a model may title it, and choose its great figure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from tomte.gallery import house_scene, symbols
from tomte.gallery.scene import SYMBOLS, Motif, Scene, Symbol
from tomte.gallery.symbols import PictureHistory
from tomte.language import capitalised, capitalises_nouns, mentions, say
from tomte.llm.ask import Hint, Shape
from tomte.llm.background import Task
from tomte.memory import Item, Node, Note, Turn
from tomte.night import Day, Dreamer, StepResult, light_facts, line_of, note_of, own_words, written
from tomte.protocol import dumps
from tomte.words import stems

TITLE_CHARS = 60


class _Answer(Shape):
    symbol: Symbol
    title: Annotated[str, Hint(maxLength=TITLE_CHARS)] = ""


PICTURE = Task(
    f"""You paint a picture "about" something of today, heeding what you have "learned". Pick the "symbol" \
that stands for it best, and give the picture a "title" of two to five words.
Symbols: {", ".join(SYMBOLS)}.""",
    _Answer,
    max_tokens=60,
    examples="picture",
    temperature=0.3,
)


async def describe(day: Day, past: PictureHistory, critiques: Sequence[Note], dreamer: Dreamer) -> StepResult:
    told: list[Turn] = [turn for turn in reversed(day.told) if not turn.context]  # no reactions
    learned = sorted((n for n in day.news.nodes if n.kind != "scar"), key=lambda node: -node.weight)
    today: list[Item] = [*learned, *told, *day.news.lessons]
    known = [node for node in day.facts if node not in today and not node.is_subject]
    scene, title = symbols.imagine(day, [*today, *day.of("interest"), *known], past), ""
    lessons = list(critiques[-1:])
    if about := next((fact for fact in light_facts(learned) if fact.id == scene.motifs[0].source), None):
        material = {"about": line_of(day, about), "learned": [note.text for note in lessons]}
        answer = await dreamer.ask(PICTURE, material, day)
        # Any model can fill in a form. One that understood it has a title that fits the matter.
        if answer and (title := _fit_title(day, answer.title, about)):
            scene = _with_giant(scene, answer.symbol, about, past)
    if day.house:
        scene = scene if title else house_scene.of_the_day(scene, day.house, past)
        scene = house_scene.under_its_sky(scene, day.house)
    scene = symbols.heeding(scene, past)
    # With no source at all, a picture still rests on the day that it came from.
    sources = [motif.source for motif in scene.motifs if motif.source] or [item.id for item in today[:1]]
    note = replace(
        note_of(day, "picture", title or _title(day.language, scene), (), dumps(scene)),
        sources=tuple(dict.fromkeys(sources)),
        context=tuple(note.id for note in lessons if _lent(title, note, about)),
    )
    return StepResult([written(note)])


def _fit_title(day: Day, title: str, about: Node) -> str:
    """A model writes a title's words with capitals, which would pass for names."""
    source = line_of(day, about)
    lowered = " ".join(word if word in source.split() else word.lower() for word in title.split())
    plain = title if capitalises_nouns(day.language) else lowered
    return capitalised(own_words(day, plain, source).rstrip(".")) if len(title) < TITLE_CHARS else ""


def _with_giant(scene: Scene, symbol: Symbol, about: Node, past: PictureHistory) -> Scene:
    """A thing that the matter names stays its symbol, and no great figure comes again soon."""
    giant, *company = scene.motifs
    taken = {*scene.symbols, *(earlier.symbols[0] for earlier in past.recent if earlier.motifs)}
    if symbol in taken or mentions(about.summary, f"picture_{giant.symbol}"):
        return scene
    return replace(scene, motifs=(Motif(symbol, about.id), *company))


def _lent(title: str, lesson: Note, about: Node | None) -> bool:
    borrowed = set(stems(title)).difference(stems(about.summary if about else ""))
    return not borrowed.isdisjoint(stems(lesson.text))


def _title(language: str, scene: Scene) -> str:
    where = scene.place if scene.weather in (None, "dry") else scene.weather
    symbol, place = say(language, f"symbols.{scene.symbols[0]}"), say(language, f"places.{where}")
    return say(language, "picture.title", symbol=symbol, place=place)
