"""Train a LoRA adapter with PEFT, and merge it into a copy of the base model's files."""

import math
import random
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import peft
import torch
import transformers
from huggingface_hub import snapshot_download
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from tomte.errors import TomteError
from tomte.lora.seeds import Example

RANK = 16
DROPOUT = 0.05
LEARNING_RATE = 2e-4
EXAMPLES_A_STEP = 4
WARM_UP_SHARE = 0.1
HELD_OUT_SHARE = 0.1
MAX_HELD_OUT = 200
MAX_TOKENS = 512  # a longer example is left out
SYSTEM = "You are Tomte, a friendly house spirit who lives with a family."

_BESIDE_WEIGHTS = ("*.json", "*.jinja", "*.model", "*.txt")
_IGNORED = -100  # a label that has no part in the loss


@dataclass(frozen=True)
class Base:
    """The base model's folder, in Hugging Face's format."""

    folder: Path
    architecture: str
    width: int


@dataclass(frozen=True)
class Losses:
    """The mean loss for each token of the held-out answers."""

    trained_on: int
    held_out: int
    before: float
    after: float


def fetch(source: str) -> Base:
    """`source` is a folder, or a repository on Hugging Face. No code of the model's own is run."""
    try:
        folder = Path(source)
        if not folder.is_dir():
            wanted = ["model*.safetensors", *_BESIDE_WEIGHTS]
            folder = Path(snapshot_download(source, allow_patterns=wanted, ignore_patterns="*/*"))
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        base = Base(folder, config.architectures[0], config.get_text_config().hidden_size)
    except Exception as error:  # the hub's and the library's errors have no class in common
        raise TomteError.plain(f"--base: cannot load {source}: {str(error)[:300]}") from error
    if not (hasattr(transformers, base.architecture) and _shards(base)):
        raise TomteError.plain(
            f"--base: {source} has no safetensors of an architecture that Transformers knows"
        )
    return base


class Trainer:
    """Trains a LoRA adapter.

    With a CUDA GPU the base is loaded in four bits, which is QLoRA. Only the answers are learned.
    """

    def __init__(self, base: Base) -> None:
        transformers.logging.disable_progress_bar()
        torch.manual_seed(0)
        self._base = base
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(base.folder, trust_remote_code=False)
        if not self._tokenizer.chat_template:
            raise TomteError.plain("--base: it has no chat template; give the instruction-tuned model")
        self._model = _load(base)
        self._keys = _trainable(self._model, base)
        config = peft.LoraConfig(
            r=RANK, lora_alpha=2 * RANK, lora_dropout=DROPOUT, target_modules=list(self._keys.values())
        )
        peft.inject_adapter_in_model(config, self._model)

    def train(self, examples: Sequence[Example], epochs: int, doing: Callable[[str], None]) -> Losses:
        encoded = [one for one in map(self._encoded, examples) if one["labels"].shape[1] <= MAX_TOKENS]
        chance = random.Random(0)
        chance.shuffle(encoded)
        apart = min(MAX_HELD_OUT, math.ceil(len(encoded) * HELD_OUT_SHARE))
        held_out, taught = encoded[:apart], encoded[apart:]
        if not taught:
            raise TomteError.plain(f"fewer than two examples have {MAX_TOKENS} tokens or less")
        before = self._loss(held_out)
        order = [one for _ in range(epochs) for one in chance.sample(taught, len(taught))]
        steps = [order[start : start + EXAMPLES_A_STEP] for start in range(0, len(order), EXAMPLES_A_STEP)]
        weights = [weight for weight in self._model.parameters() if weight.requires_grad]
        for weight in weights:
            weight.data = weight.data.float()  # half precision would round the small updates away
        optimizer = torch.optim.AdamW(weights, lr=LEARNING_RATE)
        schedule = transformers.get_cosine_schedule_with_warmup(
            optimizer, int(len(steps) * WARM_UP_SHARE), len(steps)
        )
        self._model.train()
        for number, step in enumerate(steps, 1):
            doing(f"Training: step {number} of {len(steps)}")
            for one in step:
                (self._model(**one, use_cache=False).loss / len(step)).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        return Losses(len(taught), len(held_out), before, self._loss(held_out))

    def merge(self, target: Path) -> None:
        """File by file, so that all else stays just as the converter expects it, in full precision."""
        target.mkdir()
        for path in (path for pattern in _BESIDE_WEIGHTS for path in self._base.folder.glob(pattern)):
            shutil.copyfile(path, target / path.name)
        for shard in _shards(self._base):
            tensors = load_file(shard)
            for key in tensors.keys() & self._keys.keys():
                delta = self._model.get_submodule(self._keys[key]).get_delta_weight("default").detach()
                tensors[key] = (tensors[key].float() + delta.float().cpu()).to(tensors[key].dtype)
            save_file(tensors, target / shard.name, {"format": "pt"})

    def _encoded(self, example: Example) -> dict[str, Any]:
        """The prompt is the one that the model is really asked with, which some templates write otherwise."""
        asked = [
            {"role": "system", "content": SYSTEM},
            {"role": "user", "content": f"{example.instruction}\n{example.input}".strip()},
        ]

        def written(messages: list[dict[str, str]], **more: bool) -> str:
            template = self._tokenizer.apply_chat_template
            return str(template(messages, tokenize=False, enable_thinking=False, **more))

        ending = written([*asked, {"role": "assistant", "content": "ANSWER"}]).rpartition("ANSWER")[2]
        prompt, answer = (
            self._tokenizer.encode(text, add_special_tokens=False)
            for text in (written(asked, add_generation_prompt=True), example.output.strip() + ending)
        )
        rows = {"input_ids": prompt + answer, "labels": [_IGNORED] * len(prompt) + answer}
        return {name: torch.tensor([row], device=self._model.device) for name, row in rows.items()}

    def _loss(self, encoded: Sequence[dict[str, Any]]) -> float:
        self._model.eval()
        counts = [int((one["labels"] != _IGNORED).sum()) for one in encoded]
        with torch.no_grad():
            losses = [float(self._model(**one, use_cache=False).loss) for one in encoded]
        return round(sum(loss * count for loss, count in zip(losses, counts, strict=True)) / sum(counts), 3)


def _load(base: Base) -> Any:
    architecture = getattr(transformers, base.architecture)
    if not torch.cuda.is_available():
        return architecture.from_pretrained(base.folder, dtype=torch.float32, use_safetensors=True)
    half = torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float16
    four_bits = transformers.BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=half,
    )
    model = architecture.from_pretrained(
        base.folder, dtype=half, quantization_config=four_bits, device_map={"": 0}, use_safetensors=True
    )
    model.gradient_checkpointing_enable({"use_reentrant": False})
    return model


def _trainable(model: Any, base: Base) -> dict[str, str]:
    """The linear modules of the language model's layers, by the name of their weight in the files.

    Loading may put the parts of a name in another order.
    """
    stored: dict[tuple[str, ...], str] = {}
    for shard in _shards(base):
        with safe_open(shard, "pt") as file:
            stored |= {tuple(sorted(key.split("."))): key for key in file.keys()}  # noqa: SIM118
    language = set(model.get_decoder().modules())
    keys = {
        key: name
        for name, module in model.named_modules()
        if module in language and isinstance(module, torch.nn.Linear) and ".layers." in name
        if (key := stored.get(tuple(sorted(f"{name}.weight".split(".")))))
    }
    if not keys:
        raise TomteError.plain(f"--base: {base.architecture} has no layers that Tomte knows how to train")
    return keys


def _shards(base: Base) -> list[Path]:
    return sorted(base.folder.glob("model*.safetensors"))
