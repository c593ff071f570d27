"""The models that the TOMTE_* variables choose, as `script/with-model` sets them."""

import os

from tomte.settings import Settings, load_settings


def chosen_settings() -> Settings:
    names = {name: f"TOMTE_{name.upper()}" for name in Settings.model_fields}
    return load_settings({name: os.environ[key] for name, key in names.items() if key in os.environ})
