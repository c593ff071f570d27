"""A few seeds of what `benchmarks.faults` runs by the thousand, and proof that its judge can tell."""

import math
from dataclasses import replace

import pytest

from tests.support.faults import live
from tomte.cameras import feature as cameras
from tomte.core.clock_jumps import Clocks
from tomte.core.outbox import Outbox
from tomte.core.state_store import StateStore
from tomte.home.rhythm import Rhythm
from tomte.memory import service
from tomte.memory.forgetting import Forgetting
from tomte.mind import forgetting, gate, lateness, overdue, quiet, sightings, wrong_clock
from tomte.promises import commanding, timing
from tomte.skills.store import SkillStore


@pytest.mark.slow
# In 29 and 57 the clock is set back for good, and in 44 it is ahead while reminders fall due.
@pytest.mark.parametrize("seed", [0, 3, 29, 44, 57])
def test_day_of_faults_breaks_no_promise(tmp_path, seed):
    judge = live(tmp_path, seed).judge
    assert (judge.violations, len(judge.messages) > 3) == ([], True)


def keep_no_outbox(patch):
    patch.setattr(Outbox, "retry_now", lambda outbox: outbox._entries.clear())


def claim_sightings_without_sending(patch):
    check = gate.last_check
    patch.setattr(gate, "last_check", lambda m, effect: "drop" if "seen:" in effect.tag else check(m, effect))


def store_nothing_for_skills(patch):
    store = SkillStore.store
    patch.setattr(SkillStore, "store", lambda self, skill, who, _, turn: store(self, skill, who, {}, turn))


def forget_what_was_sent(patch):
    commit = StateStore.commit

    def without_sent(store, batch):
        if not batch.effects:
            commit(store, batch)

    patch.setattr(StateStore, "commit", without_sent)


def know_no_night(patch):
    patch.setattr(quiet, "is_quiet", lambda *_: False)


def learn_no_night(patch):
    patch.setattr(Rhythm, "quiet", lambda *_: None)


def share_everything(patch):
    patch.setattr(service, "audience_of", lambda *_, **__: None)


def share_what_was_asked_of_a_camera(patch):
    patch.setattr(cameras, "audience_of", lambda *_, **__: None)


def tell_all_of_an_expected_parcel(patch):
    notice = sightings.notice

    def indiscreetly(m, sighting, expected=()):
        notice(m, sighting, [replace(one, person=person) for one in expected for person in m.mind.people])

    patch.setattr(sightings, "notice", indiscreetly)


def mix_up_the_skills_data(patch):
    data = SkillStore.data
    patch.setattr(SkillStore, "data", lambda self, skill, _: data(self, skill, "anna"))


def let_the_mind_keep_what_is_forgotten(patch):
    patch.setattr(forgetting, "follow_memory", lambda *_: None)


def leave_forgetting_half_done(patch):
    async def nothing(forgetting):
        pass

    patch.setattr(Forgetting, "retry", nothing)


def believe_any_clock(patch):
    patch.setattr(Clocks, "has_jumped", lambda *_: False)


def use_up_early_reminders(patch):
    patch.setattr(overdue, "take_back_early", lambda _: None)
    patch.setattr(timing, "rewound", lambda promise, _: promise)


def speak_by_a_past_clock(patch):
    patch.setattr(wrong_clock, "holds", lambda *_: False)


def hide_lateness(patch):
    patch.setattr(lateness, "LATE_FROM", math.inf)


def tell_no_owner(patch):
    patch.setattr(overdue, "OWNER_TOLD_AFTER", math.inf)


def drop_commands_in_silence(patch):
    patch.setattr(commanding, "tell_owner", lambda *_: None)


def never_repeat(patch):
    advanced = timing.advanced
    patch.setattr(
        timing, "advanced", lambda *given, surely: replace(advanced(*given, surely=surely), repeats=())
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bug", "verdict", "first_seed"),
    [
        (keep_no_outbox, "lost", 4),
        (claim_sightings_without_sending, "'seen", 4),
        (store_nothing_for_skills, "not in the diary", 0),
        (forget_what_was_sent, "repeated", 0),
        (know_no_night, "in fixed quiet hours", 0),
        (learn_no_night, "in learned quiet hours", 1),
        (share_everything, "secret reached", 0),
        (share_what_was_asked_of_a_camera, "secret reached", 4),
        (tell_all_of_an_expected_parcel, "private parcel reached", 2),
        (mix_up_the_skills_data, "secret reached", 0),
        (let_the_mind_keep_what_is_forgotten, "stayed on the disk", 0),
        (leave_forgetting_half_done, "stayed on the disk", 13),
        (believe_any_clock, "lost", 3),
        (use_up_early_reminders, "used up early", 1),
        (speak_by_a_past_clock, "quiet hours", 16),
        (hide_lateness, "late without saying so", 0),
        (tell_no_owner, "owner not told", 0),
        (drop_commands_in_silence, "lost: lamp", 4),
        (never_repeat, "lost: chore", 0),
    ],
)
def test_judge_finds_a_planted_bug(tmp_path_factory, monkeypatch, bug, verdict, first_seed):
    """The search starts at a seed that is known to show it, only to be quick."""
    bug(monkeypatch)
    days = (live(tmp_path_factory.mktemp("day"), seed) for seed in range(first_seed, first_seed + 100))
    assert any(verdict in violation for day in days for violation in day.judge.violations)
