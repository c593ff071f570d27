"""People's reactions to dream pictures. Each answer holds only what its viewer may see."""

import asyncio
from collections.abc import Container, Sequence
from typing import cast

from tomte.audience import Viewer, audience_of, may_see
from tomte.errors import BusyError, TomteError
from tomte.gallery.critique import SEEN
from tomte.gallery.dream_steps import MAX_REMARKS
from tomte.gallery.symbols import Picture
from tomte.llm.budget import clipped
from tomte.memory import MemoryService, Node, Note, Turn, iso, new_id
from tomte.night import text_of
from tomte.protocol import MAX_REACTION_CHARS, Feeling, PictureRemark, PictureView, ReactToDream

MAX_REACTIONS = 10  # to one picture, from one audience
MEANING_CHARS = 140


async def react(
    memory: MemoryService, picture: Picture, request: ReactToDream, person: Viewer, now: float
) -> str:
    """Store a reaction to a picture.

    It is kept as a turn too, so that it is its speaker's to erase, and news for the next dream.
    """
    text, audience = request.text.strip(), audience_of(person, shared=request.shared)
    if not (text or request.feeling):
        raise TomteError("reaction_empty")
    if len(text) > MAX_REACTION_CHARS:
        raise TomteError("reaction_length", most=MAX_REACTION_CHARS)
    about = (picture.note.id,)
    earlier = await asyncio.to_thread(memory.reader.notes, audience, {"reaction": MAX_REMARKS})
    if sum(note.context == about for note in earlier) >= MAX_REACTIONS:
        raise BusyError("too_many_reactions", most=MAX_REACTIONS)
    feeling, speaker = request.feeling or "", person or ""
    turn = Turn(
        conversation=new_id(),
        speaker=speaker,
        time=now,
        text=text or feeling,
        context=about,
        private_to=audience,
    )
    note = Note(
        kind="reaction",
        time=now,
        text=text,
        topic=feeling,
        sources=(turn.id,),
        context=about,
        private_to=audience,
    )
    await memory.add([turn, note], extracted=[turn.id])
    return turn.id


def shown(
    memory: MemoryService, pictures: Sequence[Picture], generated: Container[str], viewer: Viewer
) -> list[PictureView]:
    """The pictures, with the remarks that the viewer may see. Belongs on a worker thread."""
    remarks = [
        note
        for audience in {None, audience_of(viewer, shared=False)}
        for note in memory.reader.notes(audience, {"reaction": MAX_REMARKS, "critique": MAX_REMARKS})
    ]
    remarks.sort(key=lambda note: note.time)
    sources = memory.reader.items({motif.source for picture in pictures for motif in picture.scene.motifs})
    meanings = {
        item.id: clipped(item.summary if isinstance(item, Node) else text_of(item), MEANING_CHARS)
        for item in sources.values()
        if may_see(viewer, item.private_to)
    }

    def of(picture: Picture, kind: str) -> list[Note]:
        return [note for note in remarks if note.kind == kind and picture.note.id in note.context]

    return [
        {
            "id": picture.note.id,
            "time": iso(picture.note.time, memory.zone),
            "title": picture.note.text,
            "symbols": [
                {"symbol": motif.symbol, "meaning": meanings.get(motif.source)}
                for motif in picture.scene.motifs
            ],
            "reactions": [
                {**_remark(note), "feeling": cast(Feeling, note.topic) or None}
                for note in of(picture, "reaction")
            ],
            "opinions": [{**_remark(note), "looked": note.topic == SEEN} for note in of(picture, "critique")],
            "generated": picture.note.id in generated,
        }
        for picture in pictures
    ]


def _remark(note: Note) -> PictureRemark:
    return {"text": note.text, "private": note.private_to is not None}
