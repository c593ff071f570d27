"""The scene of tonight's picture: the model's if it fits the night's matter, and otherwise one by code."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from tomte.gallery import house_scene, symbols
from tomte.gallery.scene import MAX_MOTIFS, Mood, Motif, Place, Scene, Sky, Subject, Symbol
from tomte.gallery.symbols import PictureHistory
from tomte.language import say, written_in
from tomte.llm.ask import Clipped, Many, Shape
from tomte.memory import Item, Note, Turn
from tomte.night import Day, Dreamer, DreamPrompt, Number, StepResult, plain, written
from tomte.protocol import dumps
from tomte.words import stems

TITLE_CHARS = 60
MAX_FAMILIAR = 5
MAX_LESSONS = 2

TASK = """Describe a picture of what occupies you tonight: the day's memories, your interest, or yourself.
Each of "motifs" is a "symbol" for the entry "source". The first is huge. Let a subject keep its symbol
from night to night, but do not repeat your last picture. Heed what you have learned from your pictures.
"title" is a few words in the given language, and names what the first motif stands for."""


class _Motif(Shape):
    source: Number
    symbol: Symbol


class _Answer(Shape):
    subject: Subject = "memories"
    motifs: Annotated[Many[_Motif], Clipped(MAX_MOTIFS)] = ()
    place: Place = "forest"
    sky: Sky = "moon"
    mood: Mood = "calm"
    title: Annotated[str, Clipped(TITLE_CHARS)] = ""


async def describe(day: Day, past: PictureHistory, critiques: Sequence[Note], dreamer: Dreamer) -> StepResult:
    told: list[Turn] = [turn for turn in reversed(day.told) if not turn.context]  # no reactions
    learned = sorted((n for n in day.news.nodes if n.kind != "scar"), key=lambda node: -node.weight)
    today: list[Item] = [*learned, *told, *day.news.lessons]
    known = [node for node in day.facts if node not in today and not node.is_subject]
    prompt = DreamPrompt(day, TASK)
    prompt.show("today", today, 0.35)
    prompt.show("interest", day.of("interest"), 0.1)
    prompt.show("myself", day.of("self"), 0.1)
    prompt.show("facts", known, 0.15)
    prompt.tell("last_picture", [scene.symbols for scene in past.recent[-1:]])
    prompt.tell("recurring_symbols", [motif.symbol for motif in past.familiar()[:MAX_FAMILIAR]])
    prompt.tell("learned_from_pictures", [note.text for note in critiques[-MAX_LESSONS:]])
    is_of_the_house = not today and day.house and day.house.facts
    answer = _Answer() if is_of_the_house else await prompt.ask(dreamer, _Answer)

    matter = [*today, *day.of("interest"), *known]
    scene, title = symbols.imagine(day, matter, past), plain(answer.title).rstrip(".")
    cited = {m.symbol: item for m in answer.motifs if (item := prompt.get(m.source, prompt.shown))}
    # Any model can fill in a form. One that understood it has a title that fits what it cites.
    if prompt.grounding(title, cited.values()) and written_in(title, day.language):
        motifs = tuple(Motif(symbol, item.id) for symbol, item in cited.items())
        scene = Scene(motifs, answer.subject, answer.place, scene.season, answer.sky, answer.mood, scene.seed)
    else:
        title = ""
        scene = house_scene.of_the_day(scene, day.house, past) if day.house else scene
    scene = symbols.heeding(house_scene.under_its_sky(scene, day.house) if day.house else scene, past)
    traced = prompt.note("picture", title, cited.values() if title else ())
    # With no source at all, a picture still rests on the day that it came from.
    sources = [motif.source for motif in scene.motifs if motif.source] or [item.id for item in today[:1]]
    note = replace(
        traced,
        text=title or _title(day.language, scene),
        topic=dumps(scene),
        sources=tuple(dict.fromkeys((*sources, *traced.sources))),
        context=(*traced.context, *(n.id for n in critiques[-MAX_LESSONS:] if _lent(day, title, n, cited))),
    )
    return StepResult([written(note)], prompt.ids)


def _lent(day: Day, title: str, critique: Note, cited: dict[Symbol, Item]) -> bool:
    borrowed = set(stems(title)).difference(*(day.words[item.id] for item in cited.values()))
    return not borrowed.isdisjoint(stems(critique.text))


def _title(language: str, scene: Scene) -> str:
    where = scene.place if scene.weather in (None, "dry") else scene.weather
    symbol, place = say(language, f"symbols.{scene.symbols[0]}"), say(language, f"places.{where}")
    return say(language, "picture.title", symbol=symbol, place=place)
