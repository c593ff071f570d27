"""Stand between a tab's cards and Home Assistant, to force an order or an answer."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from playwright.async_api import JSHandle

STAND_BETWEEN = """({ type, answer, error }) => {
    const { connection } = document.querySelector("home-assistant").hass;
    const send = connection.sendMessagePromise;
    const { promise: released, resolve } = Promise.withResolvers();
    const stop = { sent: [], end: () => ((connection.sendMessagePromise = send), resolve()) };
    connection.sendMessagePromise = async (message) => {
        if (message.type === type) {
            stop.sent.push({ ...message });
            if (error) throw error;
            if (answer) return answer;
            await released;
        }
        return send.call(connection, message);
    };
    return stop;
}"""


@dataclass(frozen=True)
class Stop:
    handle: JSHandle

    async def sent(self):
        return await self.handle.evaluate("stop => stop.sent")


@asynccontextmanager
async def intercepted(tab, command, *, answer=None, error=None):
    """`tomte/<command>` gets this `answer` or `error`. With neither, it waits until the block ends."""
    if tab.page.url == "about:blank":
        await tab.show_view({"cards": []})
    wanted = {"type": f"tomte/{command}", "answer": answer, "error": error}
    handle = await tab.page.evaluate_handle(STAND_BETWEEN, wanted)
    try:
        yield Stop(handle)
    finally:
        await handle.evaluate("stop => stop.end()")
