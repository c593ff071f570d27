"""Handing freed memory back to the system."""

import ctypes

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None)  # only glibc has it


def trim_heap() -> None:
    """glibc keeps what large arrays leave free between smaller things, for as long as the process lives."""
    if _TRIM:
        _TRIM(0)
