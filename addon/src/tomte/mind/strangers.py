"""Messages from a sender whom nobody vouches for, such as anyone who can publish on an MQTT broker."""

from tomte.errors import BusyError, NotFoundError
from tomte.home.times import DAY, HOUR
from tomte.language import fold
from tomte.mind import messages
from tomte.mind.moment import Moment
from tomte.mind.people import residents
from tomte.mind.wording import digest
from tomte.protocol import Notify

MAX_AN_HOUR, MAX_A_DAY = 6, 24
REPEAT_WITHIN = HOUR


def accept(m: Moment, source: str, request: Notify) -> None:
    """It cannot wake anyone, reach a guest, or replace what another has said. Its `key` shows a repeat."""
    mark = f"{source}:{request.key}:"
    ages = {
        key: m.now + DAY - until for key, until in m.mind.done_until.items() if key.startswith(f"{source}:")
    }
    if any(key.startswith(mark) and age < REPEAT_WITHIN for key, age in ages.items()):
        return
    if len(ages) >= MAX_A_DAY or sum(age < HOUR for age in ages.values()) >= MAX_AN_HOUR:
        raise BusyError.plain(f"at most {MAX_AN_HOUR} messages an hour and {MAX_A_DAY} a day are taken")
    tamed = Notify(
        key=m.new_id(),
        text=request.text,
        title=request.title,
        people=tuple(_address(m, name) for name in request.people),
        urgency="low" if request.urgency == "low" else "normal",
        subject=f"{source}:{request.subject or digest(request.text)}",
        expires=request.expires,
    )
    messages.accept(m, tamed)
    m.mind.done_until[mark + tamed.key] = m.now + DAY


def _address(m: Moment, name: str) -> str:
    for person in residents(m.mind):
        if person.address and fold(name.removeprefix("person.")) in (fold(person.name), fold(person.address)):
            return person.address
    raise NotFoundError.plain("it names someone who does not live here")
