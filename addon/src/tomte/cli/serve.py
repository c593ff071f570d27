"""`tomte serve`: its options."""

import asyncio
import logging
from contextlib import closing
from typing import Annotated

import typer

from tomte.app import Extras, Settings, run
from tomte.cli import mqtt
from tomte.cli.memory import Data, EmbedModel, Neo4jPassword, Neo4jUrl, Neo4jUser, OllamaUrl
from tomte.cli.model_options import (
    ContextTokens,
    EmbedUrl,
    FastModel,
    FastUrl,
    SmartModel,
    SmartUrl,
    VisionFolder,
    VisionModel,
    VisionUrl,
)
from tomte.llm.ollama.chat import CONTEXT_TOKENS
from tomte.llm.options import ModelOptions
from tomte.memory.wiring import MemoryOptions
from tomte.mqtt.options import PREFIX, mqtt_options
from tomte.protocol import DEFAULT_PORT
from tomte.storage.damage import set_aside_if_damaged
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database

Host = Annotated[
    str, typer.Option(envvar="TOMTE_HOST", help="The address to listen on. Beyond loopback, it speaks TLS.")
]
Port = Annotated[int, typer.Option(envvar="TOMTE_PORT", min=0, max=65535, help="0 picks a free one.")]


def serve(
    context: typer.Context,
    data: Data,
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    ollama_url: OllamaUrl = None,
    fast_model: FastModel = None,
    smart_model: SmartModel = None,
    context_tokens: ContextTokens = CONTEXT_TOKENS,
    embed_model: EmbedModel = None,
    neo4j_url: Neo4jUrl = None,
    neo4j_user: Neo4jUser = None,
    neo4j_password: Neo4jPassword = None,
    vision_model: VisionModel = None,
    vision_folder: VisionFolder = None,
    fast_url: FastUrl = None,
    smart_url: SmartUrl = None,
    vision_url: VisionUrl = None,
    embed_url: EmbedUrl = None,
    mqtt_url: mqtt.MqttUrl = None,
    mqtt_user: mqtt.MqttUser = None,
    mqtt_password: mqtt.MqttPassword = None,
    mqtt_ca_file: mqtt.MqttCaFile = None,
    mqtt_prefix: mqtt.MqttPrefix = PREFIX,
    mqtt_signals: mqtt.MqttSignals = None,
    mqtt_frigate_topic: mqtt.MqttFrigateTopic = None,
) -> None:
    """Run the daemon."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tomte").setLevel(logging.INFO)
    models = ModelOptions(
        ollama_url,
        {"fast": fast_model, "smart": smart_model, "vision": vision_model, "embed": embed_model},
        {"fast": fast_url, "smart": smart_url, "vision": vision_url, "embed": embed_url},
        vision_folder,
        context_tokens,
    )
    options = MemoryOptions(models.url("embed"), embed_model, neo4j_url, neo4j_user, neo4j_password)
    broker = mqtt_options(
        mqtt_url, mqtt_user, mqtt_password, mqtt_ca_file, mqtt_prefix, mqtt_signals, mqtt_frigate_topic
    )
    folder, extras = DataFolder(data), context.obj or Extras()
    settings = Settings(host, port, options, models, broker, extras.features, extras.supervised)
    with folder.locked():
        set_aside_if_damaged(folder.database)
        with closing(Database(folder.database)) as database:
            asyncio.run(run(folder, database, settings))
