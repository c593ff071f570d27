"""A household whose smart role has a provider. A stand-in plays it."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.nights import sleepers
from tomte.conversation.feature import ConversationFeature
from tomte.core.feature import Feature
from tomte.extensions.providers import ExtensionFeature
from tomte.protocol import AskProvider, Extensions, ProviderAnswer, ProviderInfo


class Cloud(Feature):
    """Home Assistant's end of it."""

    def __init__(self, extending):
        self.extending, self.sent, self.answer_with = extending, [], {"text": "{}"}

    def on_message(self, message):
        if isinstance(message, AskProvider):
            self.sent.append(message.instructions)
            answer = ProviderAnswer(call=message.call, **self.answer_with)
            self.answering = asyncio.create_task(self.extending.receive(answer))

    def saw(self, *words):
        return [word for word in words if word in " ".join(self.sent)]


@asynccontextmanager
async def provided(folder, local):
    async with sleepers(folder, local) as home:
        home.model = home.daemon.feature(ConversationFeature).models
        home.cloud = home.daemon.add(Cloud(home.daemon.feature(ExtensionFeature)))
        await home.daemon.receive(Extensions(provider=ProviderInfo("one", "Cloud")))
        yield home
