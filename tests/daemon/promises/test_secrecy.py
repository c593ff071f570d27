"""A private promise stays private, and one that is forgotten leaves no bytes."""

import pytest

from tests.support.house import ANNA, BEN
from tests.support.promising import change, create, listed, press, promise, request, table, tick_at
from tomte import protocol
from tomte.promises import cancel

SECRET = "zanzibar"


def is_on_the_disk(home):
    return any(SECRET.encode() in path.read_bytes() for path in home.database.path.parent.glob("tomte.db*"))


async def in_each_state(home, **fields):
    """Delivered, put off, ringing, held, reported on, cancelled and waiting, among others that stay."""
    for number in range(40):
        await create(home, "2027-02-01 13:00", BEN, text=f"chore {number} " * 20)
        if number % 8 == 0:
            await promise(home, at="2027-02-01 13:00", text=SECRET, **fields)
    await promise(home, at="13:00", text=SECRET, **fields)
    await tick_at(home, "13:00")
    await press(home, "later")
    await change(home, cancel, await promise(home, at="13:00", text=SECRET, **fields), ANNA.id)
    await promise(home, "command", "22:00", text=SECRET, **fields)
    await promise(home, at="02:00", text=SECRET, **fields)
    await promise(home, "alarm", "02:00", text=SECRET, **fields)
    await tick_at(home, "02:00")
    assert is_on_the_disk(home)


async def test_nobody_else_sees_a_private_promise(home):
    await in_each_state(home)
    seen = [m for _, m in home.log if not (isinstance(m, protocol.Deliver) and m.person == ANNA.id)]
    seen.append(await home.ask(protocol.ReadAgenda(user_id=ANNA.user_id, start=0, end=2e9)))
    for login in (BEN.user_id, None):
        reads = (protocol.ListPromises, protocol.Explain, protocol.ReadPulse)
        seen += [await home.ask(read(user_id=login, admin=True)) for read in reads]
    assert [one for one in seen if SECRET in str(one)] == []
    assert {agenda.next for agenda in home.seen(protocol.Agenda)} == {None}
    assert SECRET in str(await listed(home))


async def test_forgotten_request_takes_its_promises_with_it(home):
    sources = await request(home, SECRET)
    await in_each_state(home, sources=sources)
    await home.memory.forgetting.forget(sources, ANNA.id)
    assert (is_on_the_disk(home), len(table(home).by_id), table(home).ringing) == (False, 40, set())


@pytest.mark.parametrize("also_for_ben", [False, True])
async def test_erasing_a_person_takes_what_they_made_by_an_action_too(home, also_for_ben):
    await in_each_state(home, **{"people": (ANNA.id, BEN.id)} if also_for_ben else {})
    await home.memory.forgetting.erase(ANNA.id)
    assert (is_on_the_disk(home), len(table(home).by_id)) == (False, 40)
    home.log.clear()
    await tick_at(home, "08:00")
    assert home.seen(protocol.Deliver) == []


async def test_erasing_a_resident_leaves_what_others_asked_for(home):
    await create(home, "13:00", BEN, people=(ANNA.id,))
    await home.memory.forgetting.erase(ANNA.id)
    await tick_at(home, "13:00")
    assert home.heard() == ["Mon 13:00 Ben asked me to remind you: water the fern"]


async def test_former_person_who_left_only_promises_can_be_erased(home):
    await create(home, "13:00", BEN, text=SECRET, kind="alarm")
    await create(home, "13:00", people=(BEN.id,))
    await home.connect(people=(ANNA,))
    await home.daemon.receive(protocol.Logins(user_ids=(ANNA.user_id,)))
    await home.wait(minutes=1)
    assert [former.id for former in home.seen(protocol.FormerPeople)[-1].people] == [BEN.id]
    await home.ask(protocol.EraseFormerPerson(admin=True, former_id=BEN.id))
    await home.wait(minutes=1)
    assert (is_on_the_disk(home), table(home).by_id) == (False, {})
    assert "I've dropped this for Ben" in home.heard()[0]


async def test_promise_outlasts_the_days_for_which_conversations_are_kept(home):
    made = await promise(home, at="2028-01-11 13:00", sources=await request(home, SECRET))
    await home.memory.forgetting.expire(home.clock.now + 1)
    assert len(await listed(home)) == 1
    await change(home, cancel, made, ANNA.id)
    await home.memory.forgetting.expire(home.clock.now + 1)
    assert not is_on_the_disk(home)


async def test_request_is_no_memory_but_can_be_found_on_the_card(home):
    (source,) = await request(home, f"Remind me to book {SECRET}")
    assert await home.ask(protocol.Recall(user_id=ANNA.user_id, query=SECRET)) == {"memories": []}
    found = await home.ask(protocol.SearchMemory(user_id=ANNA.user_id, query=SECRET))
    assert [(star["id"], star["kind"]) for star in found["stars"]] == [(source, "said")]
