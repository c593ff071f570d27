"""Answer "why?" about an observation, with its evidence."""

from collections.abc import Mapping

from tomte.conversation.exchange import Exchange
from tomte.home.times import DAY
from tomte.mind import reactions
from tomte.mind.moment import Moment
from tomte.mind.noticing import discretion, welcome, words


async def give(x: Exchange, _slots: Mapping[str, str], *, at_any_turn: bool = False) -> str | None:
    """Of the push that is replied to, or else of the last message.

    Later in a conversation, a bare "why?" is about Tomte's last answer instead.
    """

    def tell(m: Moment) -> str | None:
        person = m.mind.people.get(x.person or "")
        sent = reactions.answered(m, person, x.session.id)
        if sent is None and (at_any_turn or not x.session.before.time):
            sent = reactions.last_told(m, x.person, DAY)
        first = sent.drafts[0] if sent else None
        noticed = m.mind.noticed.get(first.observation or first.subject) if first else None
        observation = noticed.observation if noticed else None
        if not (sent and observation and discretion.may_know(m, observation, x.person)):
            return None
        if person:
            welcome.answered(m, person, sent, "reply", "")
            sent.answered = True
        return words.grounds(m, observation, x.language)

    return await x.act(tell)
