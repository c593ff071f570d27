"""Run Tomte in a real Home Assistant with a generated household, all on this machine."""

import argparse
import asyncio
import fcntl
import json
import os
import random
import re
import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path

from . import real_models
from .client import UNREACHABLE
from .home_assistant import DASHBOARD, local_time_zone
from .house import House, in_background, running_house
from .paths import ROOT
from .processes import Service, ServiceError, free_port
from .screens import show_screens

USUAL_PORT = 8123
DOOR_MINUTES = 2
WATCH_S = 0.5
ROOMS = ("hall", "kitchen", "living_room")
MOVING_S, STILL_S = (10, 30), (30, 120)
MODEL_SETTINGS = ("TOMTE_FAST_MODEL", "TOMTE_SMART_MODEL", "TOMTE_VISION_MODEL", "TOMTE_EMBED_MODEL")


def say(text: str) -> None:
    print(text, flush=True)


async def run(folder: Path, port: int, *, with_model: bool) -> None:
    async with AsyncExitStack() as stack:
        stack.enter_context(_locked(folder))
        (folder / "demo.json").unlink(missing_ok=True)
        say(f"Starting a generated household in {folder}")
        if not (folder / "tomte").exists():
            await _live_the_past(folder)
        settings, model_note = _choose_models(stack, folder, with_model=with_model)
        house = await stack.enter_async_context(running_house(folder, port=port, settings=settings))
        first_start = not await house.tomte_entry()
        await house.connect_tomte()
        await house.add_porch_camera()
        if first_start:
            await house.set_options(door_minutes=DOOR_MINUTES)
            await house.set_quiet_mode("off")
            await house.talk_to_tomte()
            await house.flip("binary_sensor.back_door")
        await _show_model(house, model_note)
        await stack.enter_async_context(in_background(show_screens(house.phones)))
        await stack.enter_async_context(in_background(_move_about(house)))
        stack.callback(_describe(house).unlink, missing_ok=True)
        say(f"{model_note}\n\n    Open {house.home_assistant.url}/{DASHBOARD}\n")
        if first_start:
            say("Someone has left the back door open. Both phones will hear of it within three minutes.")
        say("Press Ctrl+C to stop.")
        await _watch(house, settings, model_note)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise ServiceError(f"a demo is already running in {folder}") from error
        yield


async def _live_the_past(folder: Path) -> None:
    say("Living five generated weeks first, so that Tomte has something to remember")
    command = [sys.executable, "-P", "-m", f"{__package__}.past", str(folder / "tomte"), local_time_zone()]
    past = Service("Generating the past", command, folder / "logs/past.log")
    past.start()
    try:
        while past.running:  # noqa: ASYNC110 (with no deadline, since a slow machine needs minutes)
            await asyncio.sleep(WATCH_S)
        if past.exit_code:
            raise ServiceError(f"could not generate the household's past; see {past.log}")
    finally:
        past.stop()


def _choose_models(stack: AsyncExitStack, folder: Path, *, with_model: bool) -> tuple[dict[str, str], str]:
    """The daemon's settings, and a sentence that says whose model speaks."""
    settings = {name: value for name, value in os.environ.items() if name.startswith("TOMTE_") and value}
    models = [settings[name] for name in MODEL_SETTINGS if name in settings]
    others = {name: value for name, value in settings.items() if name not in MODEL_SETTINGS}
    if with_model:
        settings = others | stack.enter_context(real_models.serving(folder / "logs/ollama.log"))
        if "TOMTE_VISION_FOLDER" in settings:
            del settings["TOMTE_VISION_MODEL"]
        return settings, "Tomte uses SmolLM3, a real small model. With no GPU its answers take some seconds."
    if models and "TOMTE_OLLAMA_URL" in settings:
        return settings, f"Tomte uses your own server, with {' and '.join(models)}."
    return others, (
        "Tomte runs with no language model. Start the demo with --model for a real small one, "
        "or set both TOMTE_OLLAMA_URL and TOMTE_FAST_MODEL."
    )


def _describe(house: House) -> Path:
    """The file appears whole, and only while the demo is ready."""
    people = [
        {"entity_id": r.phone.person, "token": r.client.token, "admin": r.admin} for r in house.residents
    ]
    partial = house.folder / "demo.json.new"
    partial.write_text(json.dumps({"url": house.home_assistant.url, "people": people}, indent=2) + "\n")
    return partial.replace(house.folder / "demo.json")


async def _show_model(house: House, note: str) -> None:
    await house.admin.set_state("sensor.demo_model", "chosen", note=_as_text(note))


def _as_text(text: str) -> str:
    """Neither HTML nor Markdown finds anything to act on."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", text)


async def _move_about(house: House) -> None:
    dice = random.Random(0)
    while True:
        sensor = f"binary_sensor.{dice.choice(ROOMS)}_motion"
        for state, seconds in (("on", MOVING_S), ("off", STILL_S)):
            with suppress(*UNREACHABLE):
                if await house.admin.state(sensor) != state:
                    await house.flip(sensor)
            await asyncio.sleep(dice.uniform(*seconds))


async def _watch(house: House, settings: dict[str, str], model_note: str) -> None:
    """Home Assistant exits in order to restart. A stopped daemon stays so, to show the house without it."""
    while True:
        await asyncio.sleep(WATCH_S)
        if house.home_assistant.exit_code is not None:
            say("Home Assistant is restarting.")
            house.home_assistant.kill()
            await house.home_assistant.run(house.admin)
            await _show_model(house, model_note)
        if house.daemon.exit_code is not None:
            house.daemon.kill()
            models = [
                f"{name}={settings[name]}"
                for name in ("TOMTE_OLLAMA_URL", *MODEL_SETTINGS)
                if name in settings
            ]
            again = shlex.join(["env", *models, *map(str, house.daemon.command)])
            say(f"The daemon has stopped; its log is {house.daemon.log}. To start it again:\n    {again}")


async def _run_until_signal(folder: Path, port: int, *, with_model: bool) -> None:
    demo = asyncio.create_task(run(folder, port, with_model=with_model))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, lambda: demo.cancelling() or demo.cancel())
    with suppress(asyncio.CancelledError):
        await demo


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument(
        "--data", type=Path, default=ROOT / ".demo", metavar="DIR", help="resumes if it was used"
    )
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"Home Assistant's; {USUAL_PORT} if that is free"
    )
    parser.add_argument("--model", action="store_true", help="with a real small model, built on first use")
    options = parser.parse_args()
    if options.port is not None and not 0 <= options.port < 2**16:
        parser.error(f"there is no port {options.port}")
    port = free_port(USUAL_PORT if options.port is None else options.port)
    try:
        if options.port and port != options.port:
            raise ServiceError(f"port {options.port} is in use, or not yours to take")
        if options.model:
            real_models.build()
        asyncio.run(_run_until_signal(options.data.resolve(), port, with_model=options.model))
    except UNREACHABLE as error:
        print(f"script/demo: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
