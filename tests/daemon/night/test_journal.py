from types import SimpleNamespace

import pytest

from tests.support.nights import KEY, sleepers
from tomte.night import telling
from tomte.protocol import Forget, ReadJournal, Remember


async def test_journal_tells_who_said_what_and_marks_a_guess(home):
    home.model.script["journal"] = {}
    await home.know("roses", "The roses are pruned")
    await home.know("bees", "The bees may swarm", speaker="edith", label="hypothesis")
    await home.know("frost", "Frost harms dahlias", origin="outside")
    await home.know("gate", "The gate sticks")
    assert (await home.dream())["journal"].split("\n\n")[1:] == [
        "From Clara I learned:",
        "- The roses are pruned\n- The gate sticks",
        "Edith told me, and I have put it somewhere dry:",
        "- The bees may swarm (That is only a guess.)",
        "From what I was given to read:",
        "- Frost harms dahlias",
    ]


async def test_journal_says_how_much_it_leaves_out(home):
    for number in range(11):
        await home.know(f"bed{number}", f"Bed {number} has roses")
    assert "There were 3 more things" in (await home.dream())["journal"]


async def test_saved_words_leave_the_journal_when_they_are_forgotten(tmp_path):
    async with sleepers(tmp_path, None) as home:
        saved = await home.ask(Remember(text=KEY), home.clara)
        journal = (await home.dream(home.clara))["journal"]
        assert f"Clara asked me to keep this, and I have:\n\n- {KEY}" in journal
        await home.ask(Forget(memory_id=saved["id"]), home.clara)
        assert await home.ask(ReadJournal(), home.clara) == {"entries": []}
        assert b"flowerpot" not in home.on_disk()


@pytest.mark.parametrize(
    ("language", "tally", "told"),
    [
        ("en", {"written": 4}, ""),
        ("en", {"regrouped": 1}, "Then I did a little tidying. I moved one memory to a better shelf."),
        ("ru", {"merged": 4}, "Потом я немного прибрался. Нашёл у себя 2 повтора: одного раза хватит."),
    ],
)
def test_only_chores_that_were_done_are_told(language, tally, told):
    assert telling.chores(SimpleNamespace(language=language), tally) == told
