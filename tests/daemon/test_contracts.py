"""What a request's class says of it is what the daemon does."""

from dataclasses import MISSING, fields
from typing import get_args, get_type_hints

import pytest

from script.devkit.generate import catalogue
from tests.support.wired import wired
from tomte.appliance.model_manager import ModelManager
from tomte.core import mind_requests
from tomte.errors import NotAllowedError
from tomte.mind.explain import explain
from tomte.protocol import AcceptModels, Empty, Explain, History, Message, Request, SetConsent, SetPreferences

REQUESTS = [shape for shape in Message.types.values() if issubclass(shape, Request)]


def members(hint):
    return {Empty if each is type(None) else each for each in get_args(hint) or [hint]}


async def test_each_handler_returns_what_its_request_promises(tmp_path):
    async with wired(tmp_path) as served:
        handlers = {AcceptModels: ModelManager._accept, **served.daemon.handlers}
    handlers |= {**mind_requests._STEPS, Explain: explain}
    del handlers[History]  # the runtime takes it as an event

    assert {*handlers, History} == set(REQUESTS)
    for request, handler in handlers.items():
        assert members(request.returns) <= members(get_type_hints(handler)["return"]), request.type


async def test_what_is_for_an_admin_reaches_no_handler_from_anyone_else(tmp_path):
    guarded = [request for request in REQUESTS if request.access == "admin"]
    assert {request.type for request in guarded} == {
        *("accept_models", "erase_former_person", "undo_night", "undo_sitting", "set_skill_secret"),
        *("list_skills", "add_skill", "read_skill", "approve_skill", "revoke_skill", "remove_skill"),
    }
    assert {request.refusal for request in guarded} <= set(catalogue("en", "daemon")["errors"])
    async with wired(tmp_path) as served:
        served.daemon.handlers = dict.fromkeys(guarded, lambda *_: pytest.fail("it was handled"))
        for request in guarded:
            needed = {field.name: "x" for field in fields(request) if field.default is MISSING}
            with pytest.raises(NotAllowedError, match="only an admin"):
                await served.daemon.answer(request(**needed), None)


@pytest.mark.parametrize(
    ("asked", "is_change"),
    [
        (SetConsent(id=7, user_id="anna", admin=True), False),
        (SetConsent(training=False), True),
        (SetPreferences(user_id="anna"), False),
        (SetPreferences(may_wake=()), True),
        (SetPreferences(person="boris"), True),
    ],
)
def test_setting_nothing_only_reads(asked, is_change):
    assert asked.is_change is is_change
