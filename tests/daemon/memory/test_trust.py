"""Two people tell, change, correct, undo and forget at random, against a simple model of the truth."""

import random
import re

import pytest

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tomte.protocol import CorrectMemory, ViewMemory

STEPS = 30
# The subject, its question, and the ways to give it a value.
PROPERTIES = {
    "gate code": ("What is the gate code?", ["the gate code is {}", "I changed the gate code to {}"]),
    "alarm code": ("What's the alarm code?", ["the alarm code is {}", "the alarm code is now {}"]),
    "spare key": (
        "Where is the spare key?",
        ["the spare key is in the {}", "I moved the spare key to the {}"],
    ),
}
VALUE = re.compile(r"zq[a-z]{4}|\d{7}")


class Life:
    """`told` is the truth: each statement that is not forgotten, as its subject, value and owner."""

    def __init__(self, home, seed):
        self.home, self.random, self.told, self.forgotten = home, random.Random(seed), [], []

    def seen(self, person, subject):
        return [one for one in self.told if one[0] == subject and one[2] in (None, person)]

    def value(self, subject):
        letters = "zq" + "".join(self.random.choices("bcdfghkmnpt", k=4))
        return letters if subject == "spare key" else str(self.random.randrange(10**6, 10**7))

    def drop(self, statements):
        self.told = [one for one in self.told if one not in statements]
        self.forgotten += [value for _, value, _ in statements]

    async def tell(self, person, subject):
        value, shared = self.value(subject), self.random.random() < 0.4
        words = self.random.choice(PROPERTIES[subject][1]).format(value)
        await self.home.talk(f"Remember {'for everyone' if shared else 'that'} {words}", person)
        self.told.append((subject, value, None if shared else person))

    async def change(self, person, subject):
        if self.seen(person, subject):
            value = self.value(subject)
            await self.home.talk(PROPERTIES[subject][1][1].format(value), person)
            self.told.append((subject, value, person))

    async def undo(self, person, subject):
        await self.tell(person, subject)
        await self.home.talk("Forget that", person)
        self.drop(self.told[-1:])

    async def correct(self, person, subject):
        sky = (await self.home.ask(ViewMemory(user_id=person.user_id)))["stars"]
        for _, old, owner in self.seen(person, subject)[-1:]:
            (star,) = (star for star in sky if old in star["name"] and star["kind"] != "scar")
            text = PROPERTIES[subject][1][0].format(value := self.value(subject))
            await self.home.ask(CorrectMemory(user_id=person.user_id, memory_id=star["id"], text=text))
            self.told.append((subject, value, owner))

    async def forget_one(self, person, subject):
        if seen := self.seen(person, subject):
            await self._forget(person, (one := self.random.choice(seen))[1], [one])

    async def forget_all(self, person, subject):
        await self._forget(person, f"the {subject}", self.seen(person, subject))

    async def _forget(self, person, words, statements):
        asks = (await self.home.talk(f"Forget about {words}", person)).endswith("?")
        assert asks or not (statements[1:] or any(owner is None for *_, owner in statements))
        if asks:
            await self.home.talk("Yes", person)
        self.drop(statements)


@pytest.mark.parametrize("seed", range(3))
async def test_the_answer_is_the_latest_fact_and_no_forgotten_word_is_in_any_file(tmp_path, seed):
    async with household(tmp_path, models=()) as home:
        life = Life(home, seed)
        deeds = (
            [life.tell] * 4 + [life.change, life.undo, life.correct, life.forget_one] * 2 + [life.forget_all]
        )
        for _ in range(STEPS):
            subject = life.random.choice([*PROPERTIES])
            await life.random.choice(deeds)(life.random.choice([ANNA, BEN]), subject)
            await home.wait(seconds=life.random.choice([0, 1, 60]))
            for person in (ANNA, BEN):
                said = await home.talk(PROPERTIES[subject][0], person)
                assert VALUE.findall(said) == [value for _, value, _ in life.seen(person, subject)[-1:]], said
            files = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
            assert [value for value in life.forgotten if value.encode() in files] == []
