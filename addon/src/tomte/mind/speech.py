"""Take drafts through the gate, bundle those that pass, word them and send them."""

from collections import defaultdict
from collections.abc import Iterator

from tomte.home.times import DAY, next_minute
from tomte.mind import concerns, desires, gate, notifications, satellites, vitals, waking, wishes, wrong_clock
from tomte.mind.decisions import discard, record
from tomte.mind.moment import Decided, Moment, Think
from tomte.mind.noticing import remarks
from tomte.mind.noticing.kinds import is_remark
from tomte.mind.state import Draft, Person
from tomte.mind.wording import bundled, essentials, plain, titled

THINKING_TIME = 30.0  # seconds, after which the template speaks
FIRST_HOLD = 2 * DAY
MAX_HOLD = 14 * DAY
MAX_BUNDLE_BYTES = 1500  # a push carries about 4 kB in all


def speak(m: Moment, *, on_minute: bool) -> None:
    """Tomte's own words go on whole minutes, so that what falls due together goes together."""
    ready: dict[str, list[Draft]] = defaultdict(list)
    for draft in desires.drafts_in_turn(m) if on_minute else list(m.mind.drafts.values()):
        fresh = (
            m.online and (draft.source == "handed" or draft.is_sighting) and draft.held in (None, "offline")
        )
        if on_minute or fresh or draft.thinking_until is not None:
            for person in _listeners(m, draft, ready):
                ready[person.id].append(draft)
    if not ready:
        return
    people = [m.mind.people[person] for person in ready]
    bundles = [(person, bundle) for person in people for bundle in _bundles(m, person, ready[person.id])]
    waiting = {draft.id for drafts in ready.values() for draft in drafts if _awaits_words(m, draft, bundles)}
    bundles = [(person, bundle) for person, bundle in bundles if bundle[0].id not in waiting]
    _say(m, bundles)


def decided(m: Moment, result: Decided) -> None:
    """A model's answer has come. It is only a proposal: the draft may be gone, and the gate decides again."""
    for role in result.calls:
        vitals.spend(m.mind.vitals, m.now, role)
    vitals.note_model(m.mind.vitals, m.now, answered=result.error is None)
    draft = m.mind.drafts.get(result.draft_id)
    if draft is None or draft.thinking_until is None:
        return
    if result.choice != "speak" and result.choice in desires.choices(m, draft):
        desires.put_aside(m, draft, result.choice)
    else:
        draft.words, draft.thinking_until = result.words, m.now
        speak(m, on_minute=False)


def _listeners(m: Moment, draft: Draft, ready: dict[str, list[Draft]]) -> list[Person]:
    """Who may hear it now. With nobody, the reason is recorded, once."""
    if dropped := gate.drop(m, draft):
        discard(m, draft, dropped)
        return []
    if wrong_clock.holds(m, draft):
        return []
    if m.now < draft.created and not (draft.timed or draft.reminder):  # the clock was set back
        draft.not_before, draft.created = draft.not_before - (draft.created - m.now), m.now
    if m.now < draft.not_before:
        return []
    holds = [(person, gate.hold(m, draft, person)) for person in gate.audience(m, draft)]
    if draft.urgency == "low":
        busy = {person for person, drafts in ready.items() if any(d.urgency == "low" for d in drafts)}
        holds = [(person, hold or ("spacing" if person.id in busy else None)) for person, hold in holds]
    if free := [person for person, hold in holds if hold is None]:
        return free[:1] if draft.urgency == "low" and not is_remark(m.mind.observation_of(draft)) else free
    reason = next(
        (hold for _, hold in holds if hold and hold != "muted"), "muted" if holds else "unreachable"
    )
    draft.thinking_until = draft.words = None
    if reason == "muted" and draft.source == "desire":
        desires.end(m, draft.id, reason)
    elif reason == "muted" and draft.source != "concern":
        discard(m, draft, reason)
    elif reason != draft.held:
        draft.held = reason
        record(m, "held", reason, [draft])
    return []


def _bundles(m: Moment, person: Person, drafts: list[Draft]) -> Iterator[list[Draft]]:
    """Concerns and plain messages that are due together, or were held together, are one notification."""
    groups: dict[object, list[Draft]] = defaultdict(list)
    for draft in drafts:
        key: object
        if draft.urgency == "low" or draft.data or draft.update or draft.timed or draft.promised == "message":
            key = draft.id
        elif draft.source == "handed" and draft.held in (None, "offline"):
            key = draft.not_before
        else:
            key = "silent" if gate.is_silent(m, draft, person) else "due"
        if (
            sum(len(other.text.encode()) for other in [draft, *groups[key]]) > MAX_BUNDLE_BYTES
            and groups[key]
        ):
            yield groups.pop(key)
        groups[key].append(draft)
    yield from groups.values()


def _awaits_words(m: Moment, draft: Draft, bundles: list[tuple[Person, list[Draft]]]) -> bool:
    """A model is asked only about a draft that the gate would let through now, by itself."""
    if draft.source == "handed" or not m.has_model or m.model_is_slow:
        return False
    own = [(person, bundle) for person, bundle in bundles if draft in bundle]
    languages = {person.language for person, _ in own}
    if len(languages) > 1 or any(len(bundle) > 1 for _, bundle in own):
        draft.words = None
        return False
    if draft.thinking_until is not None:
        return m.now < draft.thinking_until
    language = languages.pop()
    keep = essentials(m, draft, language)
    if keep is None or vitals.breaker(m.mind.vitals, m.now):
        return False
    draft.thinking_until = m.now + THINKING_TIME
    m.out.append(Think(draft.id, language, plain(m, draft, language), keep, desires.choices(m, draft)))
    return True


def _say(m: Moment, bundles: list[tuple[Person, list[Draft]]]) -> None:
    messages: dict[object, tuple[list[Draft], list[Person], str, bool, bool]] = {}
    for person, bundle in bundles:
        text = _text(m, bundle, person.language)
        silent = bundle[0].update or gate.is_silent(m, bundle[0], person)
        wakes = any(waking.wakes(m, draft, person) for draft in bundle)
        silent |= not wakes and all(d.source != "handed" for d in bundle) and wishes.someone_sleeps(m)
        notifications.send(m, person, bundle, text, silent=silent, wakes=wakes)
        _charge_to(m, person, bundle)
        same = tuple((draft.subject, draft.private_to) for draft in bundle), silent, wakes
        messages.setdefault(same, (bundle, [], text, silent, wakes))[1].append(person)
    for bundle, people, text, silent, wakes in messages.values():
        notifications.announce(m, bundle, people, text, silent=silent, wakes=wakes)
        if not silent:
            satellites.speak_up(m, bundle, text)
    for draft in {draft.id: draft for _, bundle in bundles for draft in bundle}.values():
        m.mind.drafts.pop(draft.id, None)
        hearers = [person for person, bundle in bundles if draft in bundle]
        if draft.source == "concern":
            concerns.told(m, draft.subject, [person.id for person in hearers])
        elif draft.source == "desire":
            desires.end(m, draft.id, "satisfied")
        if draft.observation:
            remarks.told(m, draft.observation, hearers)


def _text(m: Moment, bundle: list[Draft], language: str) -> str:
    if len(bundle) == 1:
        return bundle[0].words or plain(m, bundle[0], language)
    return bundled(bundle, [titled(m, draft, language) for draft in bundle], language)


def _charge_to(m: Moment, person: Person, bundle: list[Draft]) -> None:
    """Count the message against the person's budgets. A question of Tomte's own awaits an answer."""
    now, first = next_minute(m.now - 1), bundle[0]
    if any(draft.source == "concern" and not (draft.update or draft.ring) for draft in bundle):
        person.concern_times = [*(time for time in person.concern_times if now - time < DAY), now]
    if first.urgency == "low":
        person.low_times = [*(time for time in person.low_times if now - time < DAY), min(now, m.now)]
    if first.source in ("desire", "contact"):
        if not is_remark(m.mind.observation_of(first)):
            person.hold_until = now + min(MAX_HOLD, FIRST_HOLD * 2 ** min(person.unanswered, 8))
            person.remarks_after = now + FIRST_HOLD
            person.unanswered += 1
            person.curious_after = now + desires.CURIOUS_EVERY_IF_IGNORED
        person.last_exchange = now
        for draft in list(m.mind.drafts.values()):
            if draft.source == "contact" and draft.person == person.id and draft is not first:
                discard(m, draft, "superseded")
