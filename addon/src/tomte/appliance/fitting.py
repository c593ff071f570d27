"""Choose the models that fit the host's memory, disk and speed."""

from collections.abc import Mapping

from tomte.appliance.host import GB, MIB, Host
from tomte.appliance.speed import Speed
from tomte.protocol import ModelUse

Choice = Mapping[ModelUse, str]

SMALL, FAST, SMART, EMBED = "qwen3.5:2b", "qwen3.5:4b", "gemma4:12b", "embeddinggemma"
DOWNLOAD_GB = {SMALL: 2.7, FAST: 3.4, SMART: 7.6, EMBED: 0.6}
BILLIONS_OF_PARAMETERS = {SMALL: 2, FAST: 4}
LOADED = 1.25  # a model's memory with its context, for each byte of its weights
SPARE_MEMORY = 1 * GB  # for Home Assistant to grow into
SPARE_DISK = 2 * GB  # the Supervisor neither updates nor backs up with less
# On a processor the smart model would hold every core for minutes at a time.
ONLY_ON_A_GPU: Choice = {"embed": EMBED, "fast": FAST, "smart": SMART, "vision": SMART}
QUICKEST: Choice = {"embed": EMBED, "fast": SMALL, "vision": SMALL}
ANYWHERE: tuple[Choice, ...] = ({"embed": EMBED, "fast": FAST, "vision": FAST}, QUICKEST, {"embed": EMBED})


def names(choice: Choice) -> tuple[str, ...]:
    return tuple(dict.fromkeys(choice.values()))


def download_size(choice: Choice) -> float:
    return sum(DOWNLOAD_GB[name] for name in names(choice)) * GB


def prompt_cache(host_memory: int) -> int:
    """The main memory in which each chat model may keep earlier prompts, even if it runs on a card.

    One prompt takes 100 to 450 MB, by the model's size, and a host with more memory runs larger models.
    """
    return min(max(host_memory // 32, 256 * MIB), 1024 * MIB)


def room(host: Host) -> int:
    return max(_spare(host), host.gpu_memory)


def propose(host: Host) -> Choice:
    """The best models that can all stay loaded. It is empty if none can."""
    for choice in (ONLY_ON_A_GPU, *ANYWHERE):
        size = download_size(choice)
        beside_caches = _spare(host) - prompt_cache(host.memory) * len(set(names(choice)) - {EMBED})
        memory = host.gpu_memory if choice is ONLY_ON_A_GPU else max(beside_caches, host.gpu_memory)
        if beside_caches >= 0 and size * LOADED <= memory and size + SPARE_DISK <= host.free_disk:
            return choice
    return {}


def quicker(model: str, speed: Speed) -> Choice:
    """What is likely to converse where this model is too slow. It is empty if nothing is.

    Reading is bound by the number of parameters, and writing by their bytes.
    """
    if model != FAST:
        return {}
    likely = Speed(
        speed.reading * BILLIONS_OF_PARAMETERS[FAST] / BILLIONS_OF_PARAMETERS[SMALL],
        speed.writing * DOWNLOAD_GB[FAST] / DOWNLOAD_GB[SMALL],
    )
    return QUICKEST if likely.converses else {}


def objection(host: Host, size: float, missing: float) -> str | None:
    """Why a model must not be fetched. It is the owner's choice, so only what cannot work is refused."""
    if size > (memory := host.memory + host.gpu_memory + host.carve_out) - SPARE_MEMORY:
        return (
            f"it is {size / GB:.1f} GB, and this host has {memory / GB:.1f} GB of memory."
            " Name a smaller model, or an Ollama on another host"
        )
    if missing and missing + SPARE_DISK > host.free_disk:
        return f"the disk lacks room for its {size / GB:.1f} GB and {SPARE_DISK / GB:.0f} GB to spare"
    return None


def _spare(host: Host) -> int:
    return max(0, host.free_memory - SPARE_MEMORY)
