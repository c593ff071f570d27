"""The MQTT flags of `tomte serve`."""

from pathlib import Path
from typing import Annotated

import typer

MqttUrl = Annotated[
    str | None, typer.Option(envvar="TOMTE_MQTT_URL", help="A broker, as mqtt://host or mqtts://host.")
]
MqttUser = Annotated[str | None, typer.Option(envvar="TOMTE_MQTT_USER", help="The broker's login.")]
MqttPassword = Annotated[
    str | None,
    typer.Option(envvar="TOMTE_MQTT_PASSWORD", help="Other users see a flag: prefer the variable."),
]
MqttCaFile = Annotated[
    Path | None, typer.Option(envvar="TOMTE_MQTT_CA_FILE", help="Trust this authority, not the system's.")
]
MqttPrefix = Annotated[str, typer.Option(envvar="TOMTE_MQTT_PREFIX", help="Begins each of Tomte's topics.")]
MqttSignals = Annotated[
    str | None, typer.Option(envvar="TOMTE_MQTT_SIGNALS", help="A JSON list of topics to watch.")
]
MqttFrigateTopic = Annotated[
    str | None, typer.Option(envvar="TOMTE_MQTT_FRIGATE_TOPIC", help="Usually frigate/reviews.")
]
