"""Choose the models that fit the host's memory."""

from collections.abc import Mapping

from tomte.appliance.host import GB, Host
from tomte.protocol import ModelUse

Choice = Mapping[ModelUse, str]

SMALL, FAST, SMART, EMBED = "qwen3.5:2b", "qwen3.5:4b", "gemma4:12b", "embeddinggemma"
DOWNLOAD_GB = {SMALL: 2.7, FAST: 3.4, SMART: 7.6, EMBED: 0.6}
LOADED = 1.25  # a model's memory with its context, for each byte of its weights
SPARE_MEMORY = 1 * GB  # for Home Assistant to grow into
SPARE_DISK = 2 * GB  # the Supervisor neither updates nor backs up with less
# On a processor the smart model would hold every core for minutes at a time.
ONLY_ON_A_GPU: Choice = {"embed": EMBED, "fast": FAST, "smart": SMART, "vision": SMART}
ANYWHERE: tuple[Choice, ...] = (
    {"embed": EMBED, "fast": FAST, "vision": FAST},
    {"embed": EMBED, "fast": SMALL, "vision": SMALL},
    {"embed": EMBED},
)


def names(choice: Choice) -> tuple[str, ...]:
    return tuple(dict.fromkeys(choice.values()))


def download_size(choice: Choice) -> float:
    return sum(DOWNLOAD_GB[name] for name in names(choice)) * GB


def room(host: Host) -> int:
    return max(0, host.free_memory - SPARE_MEMORY, host.gpu_memory)


def propose(host: Host) -> Choice:
    """The best models that can all stay loaded. It is empty if none can."""
    for choice in (ONLY_ON_A_GPU, *ANYWHERE):
        size = download_size(choice)
        memory = host.gpu_memory if choice is ONLY_ON_A_GPU else room(host)
        if size * LOADED <= memory and size + SPARE_DISK <= host.free_disk:
            return choice
    return {}


def objection(host: Host, size: float, missing: float) -> str | None:
    """Why a model must not be fetched. It is the owner's choice, so only what cannot work is refused."""
    if size > (memory := host.memory + host.gpu_memory) - SPARE_MEMORY:
        return (
            f"it is {size / GB:.1f} GB, and this host has {memory / GB:.1f} GB of memory."
            " Name a smaller model, or an Ollama on another host"
        )
    if missing and missing + SPARE_DISK > host.free_disk:
        return f"the disk lacks room for its {size / GB:.1f} GB and {SPARE_DISK / GB:.0f} GB to spare"
    return None
