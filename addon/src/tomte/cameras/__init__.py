"""Cameras: from a sensor to an observation, and perhaps a concern."""

from tomte.cameras.feature import CameraFeature
from tomte.cameras.tool import LOOK

__all__ = ["LOOK", "CameraFeature"]
