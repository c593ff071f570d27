"""Secrets and personal reminders at a shared speaker, and reminders that would spoil a surprise."""

import pytest

from tests.support.house import ANNA, BEN
from tests.support.scripted_ollama import Calls

WHO = "I can keep that for one person only. Who is speaking?"
KEPT = "I'll keep that for Anna alone, and never say it at a speaker."
NOTHING = "I know nothing about that."


def on_disk(folder, word):
    return any(word.encode() in file.read_bytes() for file in folder.iterdir() if file.is_file())


@pytest.mark.parametrize(
    "said",
    [
        "Remember, just between us, the kayak is in the shed",
        "just between you and me the kayak is in the shed",
        "Keep this from the kids: the kayak is in the shed",
        "the kayak is in the shed but don't tell Ben",
        "Remember for everyone that the kayak is in the shed, Ben mustn't know",
        "Remember that Ben's present is the kayak in the shed",
        "Только между нами: kayak лежит в сарае, shed",
        "запомни что kayak лежит в сарае shed только детям не говори",
    ],
)
async def test_a_secret_is_stored_only_once_it_has_an_owner(plain, tmp_path, said):
    assert (await plain.talk(said, None)).endswith("?")
    assert not on_disk(tmp_path, "kayak")
    assert "Anna" in await plain.talk("It's Anna", None)
    for asker in (BEN, None):
        assert await plain.talk("What do you know about the kayak?", asker) == NOTHING
    assert "shed" in await plain.talk("What do you know about the kayak?")


async def test_secrecy_that_comes_afterwards_takes_the_words_back(plain):
    await plain.talk("Remember that the kayak is in the shed", None)
    assert await plain.talk("Oh, and don't tell Ben", None) == WHO
    assert await plain.talk("What do you know about the kayak?", BEN) == NOTHING
    assert await plain.talk("Anna", None) == KEPT
    assert await plain.talk("Where is the kayak?") == "I remember: the kayak is in the shed."


async def test_a_secret_may_be_announced_and_forgotten(plain, tmp_path):
    assert (await plain.talk("Can you keep a secret?", None)).endswith("What is it?")
    assert await plain.talk("I bought a kayak", None) == WHO
    assert await plain.talk("Anna", None) == KEPT
    assert await plain.talk("Forget that", None) == "I've forgotten it."
    assert not on_disk(tmp_path, "kayak")


async def test_without_a_name_nothing_is_kept_and_that_is_said(plain, tmp_path):
    await plain.talk("Between us, I bought a kayak", None)
    assert (
        await plain.talk("Zelda", None) == "I know nobody here by that name. Which of you is it: Anna, Ben?"
    )
    assert await plain.talk("Never mind", None) == "All right, I've kept nothing."
    await plain.talk("Remind me at six to hide the kayak", None)
    await plain.wait(minutes=3)
    assert (await plain.talk("Ben", None)).startswith("I didn't learn who was speaking")
    assert (await plain.talk("Between us, is a kayak a good idea?", None)).startswith("I can't do that in")
    assert await plain.talk("Remind me on 5 March to hide the kayak", None) == "Who is speaking?"
    assert not on_disk(tmp_path, "kayak")


async def test_what_follows_a_named_secret_is_its_owners_too(plain):
    for said in ("Just between us, I bought a boat", "Anna"):
        await plain.talk(said, None)
    assert await plain.talk("The paddles are in the attic", None) == KEPT
    await plain.talk("Will the paddles fit?", None)
    assert [turn.text for turn in plain.memory.reader.latest(None, 100)] == []
    assert "attic" in await plain.talk("What do you know about the paddles?")

    await plain.wait(minutes=3)
    await plain.talk("Remember that the bins go out on Monday", None)
    assert "Monday" in await plain.talk("What do you know about the bins?", BEN)


@pytest.mark.parametrize(
    "opening",
    [
        ["Between us, is a boat a good idea?"],
        ["Between us, I bought a boat", "Never mind"],
        ["Between us, I bought a boat"],
        ["Между нами, я купила лодку", "Неважно"],
    ],
)
@pytest.mark.parametrize("more", ["The kayak is in the shed", "Will the kayak fit?", "Kayak стоит в сарае"])
async def test_what_follows_a_secret_without_an_owner_is_not_stored(plain, tmp_path, opening, more):
    for said in (*opening, more):
        await plain.talk(said, None)
    assert not on_disk(tmp_path, "ayak")


async def test_a_secret_may_go_on_before_its_name_is_given(plain):
    await plain.talk("Between us, I bought a kayak", None)
    assert await plain.talk("It is hidden in the shed", None) == WHO
    assert await plain.talk("Anna", None) == KEPT
    assert "shed" in await plain.talk("What do you know about the kayak?")


async def test_remind_me_is_for_whoever_gives_their_name(plain):
    assert await plain.talk("Remind me at 8 pm to take my pill", None) == "Who is speaking?"
    assert await plain.talk("Anna", None) == "I'll remind Anna today at 20:00, privately."
    for asker in (BEN, None):
        assert "pill" not in await plain.talk("What are my reminders?", asker)
        assert await plain.talk("What do you know about the pill?", asker) == NOTHING
    await plain.wait(hours=9)
    assert (plain.heard(), plain.heard(BEN)) == (["Mon 20:00 Reminder: take my pill"], [])


async def test_cancel_that_means_the_private_reminder_just_set(plain):
    for said in ("Remind us at six to eat", "Remind me at five to take my pill", "Anna"):
        await plain.talk(said, None)
    assert await plain.talk("Cancel that reminder", None) == "Cancelled."
    assert await plain.talk("What are my reminders?") == "Eat, today at 18:00."


async def test_no_later_prompt_at_the_speaker_shows_what_was_confided(home):
    for said in ("Don't tell Ben, I bought a kayak", "Anna", "Remind me on 5 March to hide the kayak"):
        await home.talk(said, None)
    await home.talk("Anna", None, "What time?")
    await home.talk("Tell me what is new", None, "Nothing much.")
    assert "kayak" not in home.prompt()
    assert await home.talk("What do you know about the kayak?", BEN) == NOTHING


@pytest.mark.parametrize(
    "about",
    [
        "plan Ben's surprise party",
        "wrap Ben's present",
        "wrap Dad's present",
        "order the cake, don't tell Ben",
    ],
)
@pytest.mark.parametrize("asker", [ANNA, None])
async def test_a_reminder_for_us_does_not_spoil_a_surprise(plain, about, asker):
    answer = await plain.talk(f"Remind us at six to {about}", asker)
    assert (answer if asker else await plain.talk("Anna", None)).endswith("in case it's a surprise.")
    assert await plain.talk("What are my reminders?", BEN) == "No reminder is waiting."
    await plain.wait(hours=7)
    assert (len(plain.heard()), plain.heard(BEN)) == (1, [])


async def test_a_present_for_an_outsider_is_no_secret(plain):
    answer = await plain.talk("Remind us at six to wrap the teacher's present", None)
    assert answer == "I'll remind everyone today at 18:00: wrap the teacher's present."


async def test_a_name_in_another_alphabet_keeps_the_reminders_language(plain):
    await plain.talk("Напомни мне в восемь вечера выпить таблетку", None)
    assert await plain.talk("Anna", None) == "Напомню лично (Anna) сегодня в 20:00."


async def test_a_personal_reminder_that_only_a_model_can_read_is_private_too(home):
    remind = Calls(remind={"text": "take the pill", "when": "2027-03-05T10:00"})
    assert await home.talk("Ping me about the pill on 5 March at ten", None, remind) == "Who is speaking?"
    assert await home.talk("Anna", None, remind) == "I'll remind Anna on Friday, 5 March at 10:00, privately."
    assert await home.talk("What do you know about the pill?", BEN) == NOTHING
    assert "pill" not in await home.talk("What are my reminders?", BEN)
