"""Painting a scene. Only a process of its own imports this, so the daemon never holds a canvas."""
