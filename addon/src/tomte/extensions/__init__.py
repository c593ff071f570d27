"""What a household adds in Home Assistant: filters, and another provider of the smart role."""

from tomte.extensions.providers import ExtensionFeature

__all__ = ["ExtensionFeature"]
