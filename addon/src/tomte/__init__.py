"""Tomte: a fully local companion for Home Assistant."""

__version__ = "0.3.0"

__all__ = ["__version__"]
