"""Tomte: a fully local companion for Home Assistant."""

__version__ = "0.1.0"

__all__ = ["__version__"]
