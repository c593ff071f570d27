"""A turn in which the model only picks. It has words of its own only where no deed is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tomte.conversation import asking, claims, recalling
from tomte.conversation.exchange import Exchange
from tomte.conversation.excuses import offer_reminder_of
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.handlers.picked import errands
from tomte.conversation.handlers.picked.devices import take_or_offer
from tomte.conversation.handlers.picked.skills import use_skill
from tomte.conversation.interpreting import in_english
from tomte.conversation.picking import chatting, prompt
from tomte.conversation.picking.choices import Pick, choices, is_question
from tomte.conversation.picking.deeds import Deed
from tomte.conversation.picking.looking_up import look_up
from tomte.conversation.picking.prompt import Picker
from tomte.conversation.picking.standing import would_change
from tomte.conversation.prompt import TurnPrompt
from tomte.conversation.tools.skills import SkillTurn
from tomte.errors import TomteError
from tomte.language import is_shipped
from tomte.llm.budget import cut
from tomte.memory import Hit
from tomte.protocol import ReadStates
from tomte.skills import brief_of

MAX_SPAN_WORDS = 8
MAX_SPANNED_WORDS = 30
SKILL_TOKENS = 600


@dataclass(frozen=True)
class Guided:
    """`turn` is the id of the stored turn, and `remembered` what a search for its words has found.

    Where a model `has_tools`, what they may serve better is left unanswered.
    """

    x: Exchange
    picker: Picker
    scene: TurnPrompt
    turn: str
    remembered: Sequence[Hit]
    has_tools: bool

    async def answer(self) -> Pick:
        """It may say nothing, if what was picked comes to nothing."""
        x, text = self.x, self.x.request.text
        if words := await self._answer_to_an_offer():
            x.say(words)
            return prompt.OTHER
        known = await recalling.best_memory(x, text) if is_question(text, x.context) else None
        offered = choices(
            text,
            x.context,
            x.devices,
            room=x.request.area,
            recent=x.session.entity_ids,
            skills=self.picker.skills,
        )
        # What memory answers by itself needs no model, unless a skill may know better.
        is_known = known and prompt.LOOK_UP in offered.listed
        listed = [*map(prompt.use_of, self.picker.skills), prompt.LOOK_UP] if is_known else offered.listed
        if self.has_tools and any(isinstance(choice, Deed) for choice in listed):
            listed = [*listed, prompt.OTHER]
        by_words = await self._by_words(listed, is_order=offered.is_order)
        picked = by_words[await self.picker.pick(text, list(by_words))]
        if (
            offered.is_firm
            and picked == prompt.CHAT
            and isinstance(first := next(iter(by_words.values())), Deed)
        ):
            words = await take_or_offer(x, first, may_take=False)  # they disagree, so the person is asked
        elif known and picked == prompt.LOOK_UP:
            words = known
        else:
            words = await self._follow(picked)
        if words:
            x.say(words)
        return picked

    async def _answer_to_an_offer(self) -> str | None:
        """In a language that is not shipped, code cannot even read a yes."""
        x, request = self.x, self.x.request
        if is_shipped(x.language) or not x.session.before.question:
            return None
        if not (english := await in_english(self.picker.ask, [request.text])):
            return None
        x.request = replace(request, text=" ".join(english))
        try:
            return await asking.answer(x)
        finally:
            x.request = request

    async def _by_words(self, listed: Sequence[Pick], *, is_order: bool) -> dict[str, Pick]:
        """Each under its words; the first device stands for its kind. An order holds in any state."""
        deeds = [choice for choice in listed if isinstance(choice, Deed)]
        if deeds and not is_order:
            asked = ReadStates(
                entity_ids=tuple(dict.fromkeys(deed.device.entity.entity_id for deed in deeds))
            )
            states = {live.entity_id: live.state for live in (await self.x.home_calls.call(asked)).states}
            useful = [deed for deed in deeds if would_change(deed, states)]
            deeds = useful if useful or prompt.CHAT in listed else deeds
        by_words: dict[str, Pick] = {}
        kept: list[Pick] = [*deeds, *(choice for choice in listed if isinstance(choice, str))]
        for choice in kept:
            by_words.setdefault(str(choice), choice)
        return by_words

    async def _follow(self, picked: Pick) -> str | None:
        x = self.x
        match picked:
            case Deed():
                return await take_or_offer(x, picked)
            case prompt.SHOPPING:
                return await errands.offer_for_a_list(
                    x, "shopping", await self._words(picked, prompt.ITEM_QUESTION)
                )
            case prompt.TASK:
                return await errands.offer_for_a_list(
                    x, "tasks", await self._words(picked, "What is the task?")
                )
            case prompt.TICK:
                return await errands.offer_to_tick(x)
            case prompt.REMINDER:
                return await errands.offer_reminder(x, await self._words(picked, "What is to be remembered?"))
            case prompt.ALARM:
                return await errands.offer_alarm(x)
            case prompt.LOOK_UP:
                return await look_up(x, self.picker, self.remembered)
            case prompt.KNOWLEDGE if self.has_tools:
                return None
            case prompt.CHAT | prompt.KNOWLEDGE:
                return await self._talk(picked)
            case prompt.OTHER:
                return None
        return await self._use(next(name for name in self.picker.skills if prompt.use_of(name) == picked))

    async def _words(self, picked: str, question: str) -> str:
        """A run of the person's own words, since the model could otherwise put in any."""
        text = self.x.request.text
        words = Sentence.of(text, self.x.language)[:MAX_SPANNED_WORDS]
        ends = range(1, len(words) + 1)
        spans = {
            words[max(0, end - n) : end].spelled(): None for end in ends for n in range(1, MAX_SPAN_WORDS + 1)
        }
        return await self.picker.pick_words(text, picked, question, list(spans) or [text])

    async def _talk(self, picked: str) -> str | None:
        x, text = self.x, self.x.request.text
        if offer := offer_reminder_of(x):
            return f"{x.words('kept_in_mind')} {offer}"
        if is_question(text, x.context) and claims.asks_about_a_state(text, x.language):
            return await look_up(x, self.picker, self.remembered)  # a bare "yes" would be a claim
        has_larger = len((await self.picker.models()).roles) > 1
        is_a_tale = Sentence.of(text, x.language).find("cue.tale") is not None
        if is_a_tale or (picked == prompt.KNOWLEDGE and has_larger):
            await chatting.tell(x, self.picker, self.scene, is_a_tale=is_a_tale)
        else:
            await chatting.remark(x, self.picker, self.scene)
        return None

    async def _use(self, name: str) -> str | None:
        x = self.x
        try:
            skill = await x.skills.service.library.approved(name)
        except TomteError:
            return None
        turn = SkillTurn(x, self.turn, is_question(x.request.text, x.context))
        outcome = await use_skill(x, self.picker, skill, turn)
        if outcome and outcome.report:
            return outcome.text
        if outcome:
            data = f"The skill {name} answers, as data: {cut(outcome.text, SKILL_TOKENS)}"
            await chatting.tell(x, self.picker, self.scene, data, credit=outcome.credit)
        elif not skill.tools:
            await chatting.tell(x, self.picker, self.scene, cut(brief_of(skill), SKILL_TOKENS))
        return None
