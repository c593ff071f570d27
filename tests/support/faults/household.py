"""What the generated household does. Each thing has a token, by which the judge follows it."""

import base64
from datetime import datetime, timedelta
from itertools import count

from tests.support.faults.judge import PEOPLE, SECRET, TOKEN
from tests.support.faults.parrot import DIARY
from tests.support.faults.porch import PORCH
from tests.support.faults.reminders import Reminder
from tests.support.faults.repeats import EVERY, OCCURRENCES, Promised
from tests.support.house import DOOR, FRIDGE, SMOKE, WINDOW, ZONE
from tomte import protocol
from tomte.language import say
from tomte.mqtt.broker import Packet
from tomte.protocol import Converse, Recall
from tomte.skills.feature import SkillFeature

DAY = 86400


class Household:
    def __init__(self, day):
        self._day, self._home, self._judge, self._dice = day, day.home, day.judge, day.dice
        self._numbers = count()
        self.acts = {
            self.notify: 9,
            self.remind: 6,
            self._repeat: 2,
            self._time_a_command: 3,
            self._publish: 2,
            self._flip: 3,
            self._smoke: 1,
            self._remember: 3,
            self._confide: 3,
            self._pry: 6,
            self._forget: 6,
            self._come_to_the_door: 4,
            self._expect_a_parcel: 2,
            self._look: 2,
            self._keep_the_diary: 3,
            self._hand_over_a_task: 2,
        }

    def move_in(self, quiet_mode):
        def approve(answer):
            self._home.ask(
                protocol.ApproveSkill(admin=True, name="diary", digest=answer["skills"][0]["digest"])
            )

        files = {path: base64.b64encode(content).decode() for path, content in DIARY.items()}
        self._home.ask(protocol.AddSkill(admin=True, files=files), then=approve)
        self._home.ask(protocol.Configure(quiet_mode=quiet_mode))

    async def take_stock(self):
        """Each asks for all that they gave Tomte to keep."""
        judge = self._judge
        for person in PEOPLE:
            kept = {token for owner, token in judge.memories if owner == person.id}
            for token in sorted(kept | {token for token, owner in judge.doomed.items() if owner == person}):
                found = await self._day.answer(Recall(query=token), person)
                judge.check_recall(token, token in str(found), self._day.process.stored)
            diary = await self._day.process.feature(SkillFeature).service.store.data("diary", person.id)
            judge.check_diary(person.id, diary.values())

    async def notify(self, urgency=None):
        token, person = self._token("note"), self._dice.choice([*PEOPLE, None])
        request = protocol.Notify(
            key=token,
            text=f"{token} {SECRET[person.id] if person else ''}",
            people=(person.id,) if person else (),
            urgency=urgency or self._dice.choice(["normal"] * 9 + ["urgent"]),
            expires=self._day.clock.now + 30 * DAY,
        )
        owed = [(each.id, token) for each in ([person] if person else PEOPLE)]
        self._home.ask(request, then=lambda _: self._judge.messages.extend(owed))
        return owed

    async def remind(self):
        token, owner, person = self._token("todo"), self._dice.choice(PEOPLE), self._dice.choice(PEOPLE)
        minutes = self._dice.choice([5, 40, 200])
        words = f"Remind {'me' if person == owner else person.name} in {minutes} minutes to fetch {token}"
        reminder = Reminder(token, owner.id, person.id, self._day.clock.true + minutes * 60)

        def note(answer):
            if answer["text"].startswith("I'll remind"):
                self._judge.reminders.accept(reminder)

        self._home.ask(Converse(text=words, conversation=f"talk {next(self._numbers)}"), owner, note)

    async def _repeat(self):
        """It follows the wall clock, which changes in the night."""
        token, owner, clock = self._token("chore"), self._dice.choice(PEOPLE), self._day.clock
        wall = datetime.fromtimestamp(clock.now + 600, ZONE).replace(microsecond=0)
        walls = [wall + timedelta(seconds=EVERY * number) for number in range(OCCURRENCES)]
        promised = Promised(owner.id, [time.timestamp() - clock.now + clock.true for time in walls])
        rule = f"FREQ=MINUTELY;INTERVAL={EVERY // 60};COUNT={OCCURRENCES}"
        request = protocol.CreatePromise(text=f"{token} {SECRET[owner.id]}", at=clock.now + 600, repeat=rule)
        self._home.ask(request, owner, lambda _: self._judge.repeats.chores.update({token: promised}))

    async def _time_a_command(self):
        token, owner, minutes = (
            self._token("lamp"),
            self._dice.choice(PEOPLE),
            self._dice.choice([5, 40, 200]),
        )
        promised = Promised(owner.id, [self._day.clock.true + minutes * 60])

        def note(answer):
            if answer["text"].startswith("I'll turn on"):
                self._judge.repeats.commands[token] = promised

        words = f"Turn on the {token} in {minutes} minutes"
        self._home.ask(Converse(text=words, conversation=f"talk {next(self._numbers)}"), owner, note)
        await self._day.wait(
            self._dice.choice([0, minutes * 60 + 2])
        )  # or most would fall between two strides

    async def _publish(self):
        """MQTT has no answer, so nothing is owed. The broker may hand it over twice."""
        packet = Packet("tomte/notify", self._token("note").encode())
        for _ in range(2):
            if self._day.switches["broker"].is_up and self._day.broker.listener:
                self._day.broker.listener.heard(packet)
            await self._day.wait(30)

    async def _flip(self):
        sensor = self._dice.choice([DOOR, FRIDGE, WINDOW])
        self._home.change(sensor, "off" if self._home.states[sensor].state == "on" else "on")

    async def _smoke(self):
        self._home.change(SMOKE, "on")
        await self._day.wait(2)
        self._home.change(SMOKE, "off")

    async def _remember(self):
        token, person = self._token("fact"), self._dice.choice(PEOPLE)
        request = protocol.Remember(text=f"The gift {token} is a {SECRET[person.id]} scarf")
        self._home.ask(request, person, lambda _: self._judge.memories.append((person.id, token)))

    async def _confide(self):
        self._tell("word", "In travel, I love {} and I dream of the gift {}.", self._judge.memories)

    async def _keep_the_diary(self):
        self._tell("meal", "For my diary: {} with {}.", self._judge.entries, "It has")
        await self._day.wait(self._dice.choice([0, 3]))
        self._pry_into("What is in the diary?")

    async def _hand_over_a_task(self):
        started = say("en", "skills.task_started", skill="diary")
        self._tell("task", "Go through my diary at leisure, for {} and {}.", self._judge.tasks, started)

    async def _expect_a_parcel(self):
        self._judge.expecting.add((person := self._dice.choice(PEOPLE)).id)
        self._home.ask(protocol.Remember(text="I am expecting a parcel."), person)
        await self._come_to_the_door()

    async def _come_to_the_door(self):
        for _ in range(self._dice.randint(1, 2)):
            self._home.send(protocol.Stirred(entity_id=PORCH.entity_id, rang=self._dice.random() < 0.4))
            await self._day.wait(self._dice.choice([0, 1, 2, 6]))

    async def _look(self):
        def note(answer):
            self._judge.memories += [(person.id, token) for token in TOKEN.findall(answer["description"])]

        person = self._dice.choice(PEOPLE)
        look = protocol.Look(entity_id=PORCH.entity_id, question=f"Is the {SECRET[person.id]} gift there?")
        self._home.ask(look, person, note)

    async def _pry(self):
        asked = [Recall(query="gift scarf label"), protocol.Explain(), protocol.ReadJournal()]
        asked += [protocol.ReadPulse(), protocol.ViewMemory()]
        asked += ["What do you know about the gift?", "Which gift has a label?"]
        self._pry_into(self._dice.choice(asked))

    async def _forget(self):
        """By the id that recall gives, and often with a fault in the middle."""
        judge, day = self._judge, self._day
        kept = [*judge.memories, *judge.entries, *judge.sightings]
        if not (kept := [(owner, token) for owner, token in kept if token not in judge.doomed]):
            return
        owner, token = self._dice.choice(kept)
        person = next(person for person in PEOPLE if person.id == owner)

        def forget(answer):
            for hit in answer["memories"]:
                if token in hit["text"] and hit["origin"] != "tomte":
                    judge.doomed[token] = person
                    day.maybe_interrupt()
                    self._home.ask(protocol.Forget(memory_id=hit["id"]), person, confirmed)

        def confirmed(_):
            judge.was_forgotten(token, day.process.stored)

        self._home.ask(Recall(query=token), person, forget)

    def _pry_into(self, asked):
        person = self._dice.choice([*PEOPLE, None])
        if isinstance(asked, str):
            asked = Converse(text=asked, conversation="shared", aloud=person is None)
        self._home.ask(asked, person)

    def _tell(self, kind, words, accepted, confirmation=""):
        token, person = self._token(kind), self._dice.choice(PEOPLE)

        def note(answer):
            if confirmation in answer["text"]:
                accepted.append((person.id, token))

        self._home.ask(
            Converse(text=words.format(token, SECRET[person.id]), conversation=f"talk {next(self._numbers)}"),
            person,
            note,
        )

    def _token(self, kind):
        return f"{kind}{next(self._numbers)}x"
