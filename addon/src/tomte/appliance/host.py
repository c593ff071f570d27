"""Measure the host's memory, GPU and disk. Sizes are in bytes."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

KIB, MIB, GB = 2**10, 2**20, 10**9
NVIDIA_SMI = ("nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits")
NVIDIA_SECONDS = 20


@dataclass(frozen=True)
class Host:
    """The host's resources.

    `gpu_memory` is 0 without a card that tells its size, as NVIDIA's and AMD's do.
    `carve_out` is what the BIOS has set aside for the GPU in an AMD processor. It is not part of `memory`.
    """

    memory: int
    free_memory: int
    gpu_memory: int
    free_disk: int
    carve_out: int = 0


def survey(root: Path) -> Host:
    memory, free = main_memory(root)
    amd = _amd_gpus(root)
    on_amd_cards = sum(size for device, size in amd.items() if _is_a_card(device))
    carve_out = sum(amd.values()) - on_amd_cards
    return Host(memory, free, on_amd_cards + sum(_nvidia_cards()), free_disk(root), carve_out)


def hardware(root: Path) -> str:
    """A description that changes with the processor, the container's share of it, the memory or a card."""
    host = survey(root)
    processors = re.findall(r"^(?:model name|CPU part)\s*: (.*)", _told(root / "proc/cpuinfo"), re.MULTILINE)
    cores = f"{len(os.sched_getaffinity(0))} cores, quota {_told(root / 'sys/fs/cgroup/cpu.max') or 'none'}"
    sizes = f"{host.memory / GB:.0f} GB, {host.gpu_memory / GB:.0f} GB on cards"
    return ", ".join([*sorted(set(processors)), cores, sizes])


def main_memory(root: Path) -> tuple[int, int]:
    """All of it and what is free, within the container's limit if it has one."""
    lines = (line.split() for line in (root / "proc/meminfo").read_text().splitlines())
    sizes = {name: int(size) * KIB for name, size, *_ in lines}
    memory, free = sizes["MemTotal:"], sizes["MemAvailable:"]
    with suppress(OSError, ValueError, KeyError):  # "max" is no limit
        limit = int((root / "sys/fs/cgroup/memory.max").read_text())
        used = dict(line.split() for line in (root / "sys/fs/cgroup/memory.stat").read_text().splitlines())
        return min(memory, limit), min(free, limit - int(used["anon"]))
    return memory, free


def free_disk(root: Path) -> int:
    return shutil.disk_usage(root / "data").free


def gpu_groups(root: Path) -> set[int]:
    """Their numbers differ from host to host."""
    devices = [*root.glob("dev/dri/*"), *root.glob("dev/kfd"), *root.glob("dev/nvidia*")]
    return {device.stat().st_gid for device in devices if device.is_char_device()}


def _amd_gpus(root: Path) -> dict[Path, int]:
    """Every container sees the host's GPUs here, but may use only those whose device it has."""
    sizes = root.glob("sys/class/drm/renderD*/device/mem_info_vram_total")
    usable = (size for size in sizes if (root / "dev/dri" / size.parents[1].name).exists())
    return {size.parent: int(size.read_text()) for size in usable}


def _is_a_card(device: Path) -> bool:
    """The size says nothing, for a carve-out can be 16 GiB. Only a card has a board, and memory chips."""
    return (device / "board_info").exists() or _told(device / "mem_info_vram_vendor") not in ("", "unknown")


def _told(file: Path) -> str:
    """Not every kernel has each of its files."""
    try:
        return file.read_text().strip()
    except OSError:
        return ""


def _nvidia_cards() -> list[int]:
    try:
        told = subprocess.run(NVIDIA_SMI, capture_output=True, check=True, timeout=NVIDIA_SECONDS)
        return [int(size) * MIB for size in told.stdout.split()]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
