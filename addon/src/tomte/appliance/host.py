"""Measure the host's memory, GPU and disk. Sizes are in bytes."""

import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

KIB, MIB, GB = 2**10, 2**20, 10**9
NVIDIA_SMI = ("nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits")
NVIDIA_SECONDS = 20
# An integrated GPU has a small share of the main memory, which is no more room.
MIN_OWN_GPU_MEMORY = 4 * GB


@dataclass(frozen=True)
class Host:
    """The host's resources.

    `gpu_memory` is 0 without a card that tells its size, as NVIDIA's and AMD's do.
    """

    memory: int
    free_memory: int
    gpu_memory: int
    free_disk: int


def survey(root: Path) -> Host:
    memory, free = main_memory(root)
    cards = [*_amd_cards(root), *_nvidia_cards()]
    gpu = sum(card for card in cards if card >= MIN_OWN_GPU_MEMORY)
    return Host(memory, free, gpu, free_disk(root))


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


def _amd_cards(root: Path) -> list[int]:
    """Every container sees the host's cards here, but may use only those whose device it has."""
    sizes = root.glob("sys/class/drm/renderD*/device/mem_info_vram_total")
    return [int(size.read_text()) for size in sizes if (root / "dev/dri" / size.parents[1].name).exists()]


def _nvidia_cards() -> list[int]:
    try:
        told = subprocess.run(NVIDIA_SMI, capture_output=True, check=True, timeout=NVIDIA_SECONDS)
        return [int(size) * MIB for size in told.stdout.split()]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
