"""Handing freed memory back to the system."""

import ctypes

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None)  # only glibc has it


def trim_heap() -> None:
    """Otherwise glibc keeps what large arrays leave free between smaller things, until the process ends."""
    if _TRIM:
        _TRIM(0)
