"""One real Home Assistant and one container of the image, behind a stand-in Supervisor.

The tests tell the life of one install, so they run in the order of their files and lines.
"""

import asyncio
import json

import pytest
import pytest_asyncio
from neo4j import AsyncGraphDatabase
from neo4j.exceptions import DriverError, Neo4jError

from script.devkit.house import running_house
from script.devkit.image.container import created_container
from script.devkit.image.registry import running_registry
from script.devkit.image.supervisor import HOME_ASSISTANT_VARIABLES, running_supervisor
from tests.support.waiting import eventually
from tomte.appliance.layout import OWN_NEO4J, Layout
from tomte.appliance.prepare import neo4j_password

PATIENCE_S = 240
# The model's speed is this machine's affair, and the stand-in for Ollama's image is older than the real one.
EXPECTED_PROBLEMS = {"problem_speed", "problem_server_old"}


class AddOn:
    """What the tests ask of the running install."""

    def __init__(self, supervisor, house):
        self.supervisor, self.container, self.house = supervisor, supervisor.container, house
        self.admin = house.admin

    async def until(self, check):
        return await eventually(check, PATIENCE_S)

    async def restart(self, **options):
        await self.supervisor.stop()
        await self.disconnected()
        await self.supervisor.start(**options)
        await self.connected()

    async def connected(self):
        await self.until(self.house.tomte_is_available)

    async def disconnected(self):
        async def is_away():
            return not await self.house.tomte_is_available()

        await self.until(is_away)

    async def issues(self):
        listed = (await self.admin.command("repairs/list_issues"))["issues"]
        return {i["issue_id"]: i["translation_placeholders"] for i in listed if i["domain"] == "tomte"}

    async def issue(self, issue_id):
        async def shown():
            return (await self.issues()).get(issue_id)

        return await self.until(shown)

    async def no_problems(self):
        async def none():
            return not any(
                issue.startswith("problem") for issue in (await self.issues()).keys() - EXPECTED_PROBLEMS
            )

        await self.until(none)

    async def figure(self, entity_id, least=0):
        """The sensor's number, once it is at least this."""

        async def reached():
            states = {state["entity_id"]: state["state"] for state in await self.admin.rest("GET", "states")}
            state = states.get(entity_id, "")
            return state.replace(".", "").isdigit() and float(state) >= least and [float(state)]

        return (await self.until(reached))[0]

    async def say(self, text):
        body = {"text": text, "agent_id": "conversation.tomte", "language": "en"}
        return (await self.admin.rest("POST", "conversation/process", body))["response"]["speech"]["plain"][
            "speech"
        ]

    def logged(self, words):
        return [line for line in self.container.log.read_text().splitlines() if words in line]

    async def export(self):
        return [
            json.loads(line)
            for line in (await self.container.execute("tomte", "memory", "export")).splitlines()
        ]

    async def graph(self, password=None):
        """The summaries of the nodes in the image's Neo4j, or None while it does not answer."""
        await asyncio.sleep(1)  # it is polled, and each login is dear
        password = password or neo4j_password(Layout(self.container.data.parent))
        try:
            async with (
                AsyncGraphDatabase.driver(
                    OWN_NEO4J, auth=("neo4j", password), notifications_min_severity="OFF"
                ) as driver,
                driver.session() as session,
            ):
                found = await session.run("MATCH (n:Tomte) RETURN n.summary ORDER BY n.summary")
                return [record[0] async for record in found]
        except (DriverError, Neo4jError, OSError):
            return None

    async def graph_is_whole(self, password=None):
        """Each look takes a new export, since a night may change the memory meanwhile."""

        async def same():
            if not (held := await self.graph(password)):
                return False
            return held == sorted(one["summary"] for one in await self.export() if one["type"] == "node")

        await self.until(same)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("image")


@pytest.fixture(scope="session")
def container(folder):
    with created_container(folder / "data", folder / "container.log") as container:
        yield container


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def registry(container, folder):
    async with running_registry(container, folder) as registry:
        yield registry


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def addon(container, registry, folder):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in HOME_ASSISTANT_VARIABLES.items():
            patch.setenv(name, value)
        async with running_supervisor(container) as supervisor, running_house(folder / "house") as house:
            house.daemon.stop()
            supervisor.home_assistant = house.admin
            await supervisor.start()
            yield AddOn(supervisor, house)
