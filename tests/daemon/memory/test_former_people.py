"""An admin erases, unread, what someone left who can no longer do it themselves."""

from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tests.support.wired import wired
from tomte.protocol import AddDesire, Household, PersonInfo, Recall, Remember, Snapshot, dumps
from tomte.protocol.former_people import EraseFormerPerson, FormerPeople, FormerPerson, Logins

SECRET = "The quokka ring is hidden in the boot"
ERASE_BEN = EraseFormerPerson(former_id="ben", user_id=ANNA.user_id, admin=True)


@pytest.fixture
async def served(tmp_path):
    async with wired(tmp_path) as served:
        yield served


@pytest.fixture
async def home(served):
    async with served.connected() as client:
        await client.be_the_home()
        yield client


async def former(client, *with_a_login):
    await client.ask(Recall(query="anything"))
    client.received.clear()
    await client.send(Logins(user_ids=tuple(person.user_id for person in with_a_login)))
    return (await client.next(FormerPeople)).people


async def live_with(client, *people):
    await client.send(Snapshot(household=Household(people=people), entities=(), states=()))


def is_stored(path, words):
    return any(words.encode() in file.read_bytes() for file in path.glob("tomte.db*"))


async def test_an_admin_erases_what_a_deleted_login_left(home, tmp_path):
    await home.ask(Remember(text=SECRET, user_id=BEN.user_id))
    await home.ask(Remember(text="My wombat is called Fritz", user_id=ANNA.user_id))
    await live_with(home, ANNA, replace(BEN, user_id=None))  # Home Assistant keeps the person
    assert await former(home, ANNA) == (FormerPerson("ben", BEN.name),)

    result = await home.ask(ERASE_BEN)

    assert (result.error, result.data) == (None, {})
    assert (await home.next(FormerPeople)).people == ()
    assert (is_stored(tmp_path, "quokka"), is_stored(tmp_path, "wombat")) == (False, True)
    assert "quokka" not in repr(home.received)


async def test_a_login_that_went_while_the_daemon_was_away_is_noticed(tmp_path):
    async with wired(tmp_path) as served, served.connected() as home:
        await home.be_the_home()
        await home.ask(Remember(text=SECRET, user_id=BEN.user_id))
    async with wired(tmp_path) as served, served.connected() as home:
        await live_with(home, ANNA)
        assert await former(home, ANNA) == (FormerPerson("ben", BEN.name),)


async def test_someone_who_keeps_the_login_is_not_former(home, tmp_path):
    await home.ask(Remember(text=SECRET, user_id=BEN.user_id))
    await live_with(home, ANNA)
    assert await former(home, ANNA, BEN) == ()

    result = await home.ask(ERASE_BEN)

    assert (result.error, result.detail) == (
        "not_allowed",
        "that person still has a login, or still lives here",
    )
    assert is_stored(tmp_path, "quokka")


async def test_nothing_is_erased_before_the_logins_are_known_or_without_an_admin(home, tmp_path):
    await home.ask(Remember(text=SECRET, user_id=BEN.user_id))
    assert (await home.ask(ERASE_BEN)).error == "not_allowed"
    await former(home, ANNA)
    assert (await home.ask(replace(ERASE_BEN, admin=False))).error == "not_allowed"
    assert (await home.ask(replace(ERASE_BEN, former_id="nobody"))).error == "not_found"
    assert is_stored(tmp_path, "quokka")


async def test_someone_who_left_nothing_private_raises_no_issue(home):
    await home.ask(Remember(text="The bins go out on Monday", shared=True, user_id=BEN.user_id))
    assert await former(home, ANNA) == ()


async def test_a_private_wish_alone_is_found_and_erased(home, tmp_path):
    await home.ask(AddDesire(text=SECRET, intensity=0.1, user_id=BEN.user_id))
    assert await former(home, ANNA) == (FormerPerson("ben", BEN.name),)
    await home.ask(ERASE_BEN)
    assert not is_stored(tmp_path, "quokka")


async def test_a_skills_data_alone_is_found_and_erased(served, home, tmp_path):
    def store(sql):
        sql.execute("INSERT INTO skill_data VALUES ('diary', 'ben', 'today', ?, NULL)", [dumps(SECRET)])

    database = served.database
    await database.call(lambda: store(database.connection))
    assert await former(home, ANNA) == (FormerPerson("ben", BEN.name),)
    await home.ask(ERASE_BEN)
    assert not is_stored(tmp_path, "quokka")


async def test_a_child_without_a_login_is_former_only_once_removed(served, home, tmp_path):
    await live_with(home, ANNA, BEN, PersonInfo("leo", "Leo", role="child"))
    await home.ask(Recall(query="anything"))
    await served.memory.remember(SECRET, "leo")
    erase_leo = replace(ERASE_BEN, former_id="leo")
    assert await former(home, ANNA, BEN) == ()
    assert (await home.ask(erase_leo)).error == "not_allowed"

    await live_with(home, ANNA, BEN)

    assert (await home.next(FormerPeople)).people == (FormerPerson("leo", "Leo"),)
    await home.ask(erase_leo)
    assert not is_stored(tmp_path, "quokka")
