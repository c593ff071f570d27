"""A forgotten word does not live on as another node's tag."""

from tests.support.memory import DAY, node, remembering, turn
from tomte.memory.schema import Link
from tomte.protocol import Forget

HUB = [turn("told", "I want a divorce"), node("hub", "told", "a divorce", tags=("divorce",), weight=80)]


async def tags_after_forgetting(home, *items):
    await home.load(turn("other", "I see Mr Holm on Friday"), *items)
    await home.ask(Forget(memory_id="told"), "anna")
    return {record["id"]: list(record["tags"]) for record in await home.export("node")}


async def test_tag_of_a_forgotten_hub_leaves_its_details_which_keep_all_else(tmp_path, store):
    async with remembering(tmp_path, store) as home:
        await home.load(
            *HUB,
            turn("other", "I see Mr Holm on Friday"),
            node("visit", "other", "Sees Mr Holm", tags=("divorce", "appointment")),
            node("holm", "other", "Mr Holm"),
            Link(id="why", start="visit", relation="because", end="holm", sources=("other",)),
        )
        home.now += 90 * DAY
        await home.recall("Holm")  # which warms it, so that the log holds two states

        assert await tags_after_forgetting(home) == {"visit": ["appointment"], "holm": []}

        assert b"divorce" not in home.on_disk()
        (visit,) = await home.memory.read_graph(lambda graph: graph.nodes(None, ["visit"]))
        assert visit.tags == ("appointment",)
    async with remembering(tmp_path) as home:
        await home.memory._store.put_setting("verified_graph", "another store")
        await home.memory.settle()
        assert home.memory.problems == {}
        assert ["Mr Holm"] in [fact["why"] for fact in (await home.recall("Holm"))[0]["facts"]]


async def test_tag_stays_where_someone_else_said_the_word(home):
    film = node("film", "other", "A film about a divorce", tags=("divorce",))
    ticket = node("ticket", "other", "A ticket", tags=("divorce",))
    assert await tags_after_forgetting(home, *HUB, film, ticket) == {
        "film": ["divorce"],
        "ticket": ["divorce"],
    }


async def test_secret_keeps_no_tag_alive_for_the_household(home):
    secret = [
        turn("bens", "A divorce", speaker="ben", private_to=("ben",)),
        node("secret", "bens", "A divorce", tags=("divorce",), private_to=("ben",)),
    ]
    visit = node("visit", "other", "Sees Mr Holm", tags=("divorce",))
    assert await tags_after_forgetting(home, *HUB, *secret, visit) == {"secret": ["divorce"], "visit": []}


async def test_heading_that_the_model_chose_stays_only_with_another_hub(home):
    tags = await tags_after_forgetting(
        home,
        turn("told", "I have a tumour"),
        node("hub", "told", "A tumour", tags=("oncology", "health"), weight=80),
        node("running", "other", "Runs daily", tags=("health",), weight=40),
        node("visit", "other", "Sees Mr Holm", tags=("oncology", "health")),
    )
    assert tags == {"running": ["health"], "visit": ["health"]}
