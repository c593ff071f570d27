"""The one wiring of the daemon: for `tomte serve`, `tomte simulate`, the add-on and the tests."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field, replace
from functools import cache, partial

import aiohttp

from tomte.cameras.feature import CameraFeature
from tomte.cameras.store import PictureStore
from tomte.cameras.watch import Pace
from tomte.conversation.agenda.feature import AgendaFeature
from tomte.conversation.feature import ConversationFeature
from tomte.core.clock import Clock
from tomte.core.daemon import Daemon, Writer
from tomte.core.feature import Feature
from tomte.core.maintenance import DataMaintenance
from tomte.core.mind_feature import MindFeature
from tomte.core.runtime import Runtime
from tomte.core.state_store import StateStore
from tomte.errors import TomteError
from tomte.extensions.providers import ExtensionFeature
from tomte.extensions.servers import ServerWatch
from tomte.gallery import painter
from tomte.gallery.dream_steps import DreamSteps
from tomte.gallery.feature import GalleryFeature
from tomte.gallery.scene import Scene
from tomte.gallery.store import GalleryStore
from tomte.llm.chat import ChatModels
from tomte.llm.connecting import connect
from tomte.llm.embeddings import EmbeddingModel
from tomte.llm.models import Embedder, Models, Vision
from tomte.llm.routing import Routed
from tomte.llm.server import Served
from tomte.llm.vision import VisionModel
from tomte.lora.feature import LoraFeature
from tomte.memory.card.feature import MemoryCard
from tomte.memory.feature import MemoryFeature
from tomte.memory.forgetting import Forgotten
from tomte.memory.former_people import FormerPeopleFeature
from tomte.memory.service import MemoryService
from tomte.memory.wiring import build_memory
from tomte.mqtt.broker import Broker
from tomte.mqtt.feature import MqttFeature, Topics
from tomte.mqtt.options import MqttOptions, mqtt_options
from tomte.musing.feature import MusingFeature
from tomte.night.context import NightContext
from tomte.night.feature import NightFeature
from tomte.night.store import NightStore
from tomte.observations.feature import ObservationFeature
from tomte.promises.feature import PromiseFeature
from tomte.promises.keeper import Keeper
from tomte.promises.table import PromiseTable
from tomte.protocol import ModelUse
from tomte.replay.feature import PreviewFeature
from tomte.server.listening import serve
from tomte.settings import CHAT_ROLES, Settings
from tomte.skills.feature import SkillFeature
from tomte.skills.wiring import ports
from tomte.soul.feature import SoulFeature
from tomte.soul.prompt import identity
from tomte.soul.store import SoulStore
from tomte.storage.damage import damage_report, set_aside_if_damaged
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Services:
    """What the daemon reaches outside itself. A simulation or a test puts stand-ins here."""

    clock: Clock = time.time
    monotonic: Clock | None = None  # with none, the clock is virtual: it may leap, and is always right
    writer: Writer | None = None  # by default, the database's own thread
    chat: Models | None = None
    vision: Vision | None = None
    embedder: Embedder | None = None
    served: Mapping[ModelUse, Served] = field(default_factory=dict)  # the real models behind those three
    settings: Settings = field(default_factory=Settings)
    broker: Broker | None = None
    topics: Topics = field(default_factory=Topics)
    camera_pace: Pace = field(default_factory=Pace)
    paint: Callable[[Scene], Awaitable[bytes]] = painter.paint


@dataclass(frozen=True)
class App:
    """A wired daemon."""

    daemon: Daemon
    runtime: Runtime
    memory: MemoryService
    served: Mapping[ModelUse, Served]


MakeFeature = Callable[[App], Feature]


@asynccontextmanager
async def build_app(database: Database, services: Services) -> AsyncIterator[App]:
    """Each feature is given only those that were made before it."""
    store = StateStore(database)
    promise_table = PromiseTable(database)
    keeper, has_model = Keeper(promise_table), services.chat is not None
    runtime = Runtime(
        store, services.clock, has_model=has_model, monotonic=services.monotonic, participants=[keeper]
    )
    daemon = Daemon(runtime, services.writer or database, store.history, services.clock)
    context, add, vision = daemon.context, daemon.add, services.vision
    try:
        extensions = add(ExtensionFeature(context, has_local_model=services.chat is not None))
        add(ServerWatch(context, services.served, extensions, imported=services.settings.vision_folder))
        models = Routed(services.chat, extensions) if services.chat else None
        add(MindFeature(context, models))
        maintenance = add(DataMaintenance(context, database))

        async def drop_backups(forgotten: Forgotten) -> None:
            if forgotten.asked:
                await maintenance.drop_all_backups()

        memory = build_memory(
            database, services.settings, models, context.clock, context.may_think, services.embedder
        )
        memory.on_forgotten(drop_backups)
        add(MemoryFeature(context, memory))
        add(MemoryCard(context, memory))
        add(FormerPeopleFeature(context, memory))
        soul = add(SoulFeature(context, SoulStore(database), memory, models))
        musing = add(MusingFeature(context, memory, models))
        night = NightContext(
            NightStore(database, memory),
            memory,
            models,
            context.act,
            context.clock,
            context.sure_time,
            context.history,
            promise_table,
            charter=lambda: identity(soul.soul),
            on_change=context.send_status,
        )
        add(NightFeature(context, night, musing.muse))
        gallery = add(GalleryFeature(context, memory, GalleryStore(database, memory), services.paint, vision))
        night.picture_steps = DreamSteps(memory, gallery)
        pictures, frigate = PictureStore(database, memory), bool(services.topics.frigate)
        cameras = add(CameraFeature(context, memory, vision, pictures, services.camera_pace, frigate=frigate))
        skills = add(SkillFeature(context, memory, models, ports(database.path.parent, database)))
        promises = add(PromiseFeature(context, keeper, memory))
        conversation = ConversationFeature(
            context, memory, models, soul, cameras, skills, promises.table, services.settings.tool_calling
        )
        add(AgendaFeature(add(conversation)))
        add(LoraFeature(context, database, memory, extensions, services.chat))
        add(PreviewFeature(context))
        add(ObservationFeature(context))
        if services.broker:
            add(MqttFeature(context, services.broker, services.topics, cameras.review))
        yield App(daemon, runtime, memory, services.served)
    finally:
        await daemon.close()


def connect_models(settings: Settings, session: aiohttp.ClientSession) -> Services:
    """The models of the settings. Those on one server share its queue."""
    server_at = cache(partial(connect, session))
    served = {
        use: Served(server_at(settings.model_url(use), settings.model_key(use)), name)
        for use, name in settings.models.items()
    }
    chat, context = {role: served[role] for role in CHAT_ROLES if role in served}, settings.context_tokens
    seeing, embedding = served.get("vision"), served.get("embed")
    return Services(
        chat=ChatModels(chat, context) if chat else None,
        vision=VisionModel(seeing.server, settings.vision_folder or seeing.name, context) if seeing else None,
        embedder=EmbeddingModel(embedding.server, embedding.name) if embedding else None,
        served=served,
        settings=settings,
    )


def run(settings: Settings, features: Iterable[MakeFeature] = (), *, supervised: bool = False) -> None:
    """Run the daemon until a signal, or the death of a core task.

    The add-on brings `features` of its own. If `supervised`, the Supervisor's network is served plain text.
    """
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tomte").setLevel(logging.INFO)
    if settings.data is None:
        raise TomteError.plain("the daemon needs --data")
    settings.check_models()
    broker, folder = mqtt_options(settings), DataFolder(settings.data)
    with folder.locked():
        set_aside_if_damaged(folder.database)
        with closing(Database(folder.database)) as database:
            asyncio.run(_serve(settings, folder, database, broker, features, supervised=supervised))


async def _serve(
    settings: Settings,
    folder: DataFolder,
    database: Database,
    broker: MqttOptions | None,
    features: Iterable[MakeFeature],
    *,
    supervised: bool,
) -> None:
    instance = StateStore(database).instance(folder.instance() if damage_report(folder.database) else None)
    folder.keep_instance(instance)
    async with aiohttp.ClientSession() as session:
        connected = connect_models(settings, session)
        if connected.chat is None:
            _LOGGER.info("No model is set, so templates speak")
        services = replace(
            connected,
            monotonic=time.monotonic,
            broker=broker.client(instance) if broker else None,
            topics=broker.topics if broker else Topics(),
        )
        async with build_app(database, services) as app:
            for make in features:
                app.daemon.add(make(app))
            await serve(app.daemon, folder, instance, settings.host, settings.port, supervised=supervised)
