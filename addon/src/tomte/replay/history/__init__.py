"""Home Assistant's History download, also after a spreadsheet saved it again, and the file about its home."""

from .download import HistoryFile, read_history
from .entities import settle_entities
from .home_file import HomeFile, read_home
from .text import MAX_BYTES

__all__ = ["MAX_BYTES", "HistoryFile", "HomeFile", "read_history", "read_home", "settle_entities"]
