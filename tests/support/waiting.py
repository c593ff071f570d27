"""Wait for what real services do in their own time."""

import asyncio
import inspect
import time

PATIENCE_S = 30
POLL_S = 0.05


async def eventually(check, seconds=PATIENCE_S):
    """The first true result of `check`, which may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while True:
        result = check()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        assert time.monotonic() < deadline, f"still false after {seconds} s: {inspect.getsource(check)}"
        await asyncio.sleep(POLL_S)


def pushes(phone, words):
    return [push for push in phone.received if words.lower() in push.message.lower()]


async def arrival(phone, words, seconds=PATIENCE_S):
    """The first notification with these words."""
    return (await eventually(lambda: pushes(phone, words), seconds))[0]


async def all_sent(house):
    """Return once a new message has overtaken whatever was on its way, so that silence means something."""
    marker = f"Marker {time.monotonic_ns()}"
    await house.admin.call("tomte.notify", message=marker, data={"tag": marker})
    for phone in house.phones:
        await arrival(phone, marker)


async def decision(client, outcome, seconds=PATIENCE_S, **about):
    """The newest decision with this outcome, as tomte.explain gives it."""

    async def found():
        decisions = (await client.ask("tomte.explain", **about))["decisions"]
        return next((entry for entry in decisions if entry["outcome"] == outcome), None)

    return await eventually(found, seconds)
