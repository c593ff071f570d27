"""Prepare the storage in a configuration folder.

Usage: FOLDER PORT [ADMIN USER...]. With names, it creates those users and prints their logins as JSON.
"""

import asyncio
import json
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any

from homeassistant import auth, config_entries, core, loader
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components.http import config as http_config
from homeassistant.helpers import device_registry, entity_registry

TOKEN_LIFE = timedelta(days=3650)


def store(folder: Path, key: str, version: tuple[int, int], data: dict[str, Any]) -> None:
    record = {"version": version[0], "minor_version": version[1], "key": key, "data": data}
    (folder / ".storage").mkdir(parents=True, exist_ok=True)
    (folder / ".storage" / key).write_text(json.dumps(record))


def listen_on_loopback(folder: Path, port: int) -> None:
    """Settings under `http:` in YAML hold for five minutes, and then it listens on every interface."""
    listen = http_config.HTTP_STORAGE_SCHEMA({"server_host": ["127.0.0.1"], "server_port": port})
    stable = listen | {"created_at": "2026-01-01T00:00:00+00:00", "error": None, "error_message": None}
    version = (http_config.STORAGE_VERSION, http_config.STORAGE_MINOR_VERSION)
    store(folder, "http", version, {"stable": stable, "pending": None, "yaml_migration_done": True})
    store(folder, "core.network", (1, 1), {"configured_adapters": ["lo", "lo0"]})


async def create_users(folder: Path, names: list[str]) -> list[dict[str, Any]]:
    # Onboarding would start discovery and cloud integrations.
    store(folder, "onboarding", (4, 1), {"done": ["user", "core_config", "analytics", "integration"]})
    hass = core.HomeAssistant(str(folder))
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await hass.config_entries.async_initialize()
    device_registry.async_setup(hass)
    await device_registry.async_load(hass)
    await entity_registry.async_load(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [{"type": "homeassistant"}], [])
    users: list[dict[str, Any]] = []
    for name in names:
        user = await hass.auth.async_create_user(name, group_ids=[GROUP_ID_USER if users else GROUP_ID_ADMIN])
        refresh = await hass.auth.async_create_refresh_token(
            user,
            client_name="Demo",
            token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
            access_token_expiration=TOKEN_LIFE,
        )
        token = hass.auth.async_create_access_token(refresh)
        users.append({"name": name, "user_id": user.id, "token": token, "admin": user.is_admin})
    hass.set_state(core.CoreState.running)  # only a running instance saves its stores when it stops
    await hass.async_stop(force=True)
    return users


if __name__ == "__main__":
    target = Path(sys.argv[1])
    listen_on_loopback(target, int(sys.argv[2]))
    print(json.dumps(asyncio.run(create_users(target, sys.argv[3:])) if sys.argv[3:] else []))
