import asyncio
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.memory import CHATTER, MONDAY, OUTDATED, STILL_TRUE, kept, node, remembering, turn
from tomte.audience import intersection, may_see
from tomte.errors import NotFoundError
from tomte.memory.schema import Lesson, Link
from tomte.protocol import ExportMemory, Forget, Remember

WORDS = ["gift", "ring", "doctor", "debt", "holiday", "yesterday"]
PEOPLE = ["anna", "ben", "cleo"]
audiences = st.sampled_from([None, ("anna",), ("ben",), ("anna", "ben"), ("anna", "cleo")])
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)


@st.composite
def memories(draw):
    """Turns of mixed audiences in the same conversations, with lessons, nodes and links among them."""
    turns, nodes, others = [], [], []
    for n in range(draw(st.integers(2, 8))):
        words, audience, speaker = draw(phrases), draw(audiences), draw(st.sampled_from(PEOPLE))
        said = {"speaker": speaker, "private_to": audience}
        turns.append(turn(f"t{n}", words, conversation=draw(st.sampled_from("ab")), time=MONDAY + n, **said))
        shape = {"weight": draw(st.sampled_from([5, 40])), "tags": tuple(words.split())}
        nodes.append(node(f"n{n}", f"t{n}", f"{words} {n}", **said, **shape))
        lesson = {"situation": words, "text": str(n), "outcome": "worked", "private_to": audience}
        others.append(Lesson(id=f"e{n}", time=MONDAY, person=speaker, **lesson))
    for n in range(draw(st.integers(0, 8))):
        start, end, source = (draw(st.sampled_from(among)) for among in (nodes, nodes, turns))
        if (audience := intersection(start.private_to, end.private_to, source.private_to)) != ():
            ends = {
                "start": start.id,
                "relation": draw(st.sampled_from(["because", "replaces"])),
                "end": end.id,
            }
            others.append(Link(id=f"l{n}", sources=(source.id,), private_to=audience, **ends))
    return [*turns, *nodes, *others]


async def all_that_is_read(items, store, viewer, query, hidden_ids):
    with tempfile.TemporaryDirectory() as folder:
        async with remembering(Path(folder), store) as home:
            await home.load(*items)
            await home.memory.settle()
            for hidden in hidden_ids:
                with pytest.raises(NotFoundError):
                    await home.ask(Forget(memory_id=hidden), viewer)
            for other in PEOPLE:  # whatever others' searches leave behind must not show either
                await home.memory.search(query, other, 10)
            read = [
                await home.recall(query, viewer),
                await home.memory.search(query, viewer, 3),
                await home.memory.lessons(query, viewer),
                viewer and await home.ask(ExportMemory(), viewer),
            ]
            await home.learn(*[CHATTER] * 99)  # each of the loaded turns is sorted, in a prompt of its own
            home.model.requests.clear()
            await home.say(query, conversation="new", private_to=viewer and (viewer,), time=home.now + 1)
            await home.learn()
            assert home.memory.problems == {}
            return [*read, [body["messages"] for body in home.model.requests]]


@pytest.mark.slow
def test_others_private_matter_changes_nothing_that_a_viewer_can_read(store):
    """Stronger than "it is not shown": not even the order of hits may depend on it."""

    @settings(max_examples=5 if store else 30, derandomize=True, database=None, deadline=None)
    @given(memories(), st.sampled_from([None, *PEOPLE]), phrases)
    def check(items, viewer, query):
        visible = [item for item in items if may_see(viewer, item.private_to)]
        hidden = [item.id for item in items if item not in visible]
        whole, without = (
            asyncio.run(all_that_is_read(k, store, viewer, query, hidden)) for k in (items, visible)
        )
        assert whole == without

    check()


async def test_gift_idea_reaches_neither_the_other_adult_nor_the_speaker(either):
    await either.ask(Remember(text="Gift idea for Ben: a telescope"), "anna")
    await either.learn(kept("telescope"))
    assert [len(await either.recall("gift idea", person)) for person in ("anna", "ben", None)] == [1, 0, 0]
    shown = []
    for audience in (("ben",), None, ("anna", "ben"), ("anna",)):
        await either.say(f"The telescope is no longer gift {len(shown)}.", private_to=audience)
        either.model.requests.clear()
        either.model.answers[:] = [CHATTER, STILL_TRUE, STILL_TRUE]
        await either.learn(after=301)
        shown.append("Gift idea" in str(either.model.requests))
    assert shown == [False, False, False, True]


async def test_private_doubt_leaves_the_households_fact_as_it_was(home):
    await home.say("I love my job.")
    await home.learn(kept("job", "preference"))
    before = await home.recall("job", "ben")
    await home.say("I no longer love my job.", private_to=("anna",))
    await home.learn(kept("job", "preference"), OUTDATED)
    assert await home.recall("job", "ben") == before
    kinds = {fact["kind"] for found in await home.recall("job", "anna") for fact in found["facts"]}
    assert kinds == {"preference", "scar"}


async def test_shared_note_is_the_households(home):
    await home.ask(Remember(text="The gate code is 4711", shared=True), "anna")
    assert await home.texts("gate code") == ["The gate code is 4711"]
