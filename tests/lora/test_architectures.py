"""The default models' architectures, as tiny models with random weights. It shows no model's quality."""

import shutil

import pytest
import torch
import transformers
from safetensors.torch import load_file

from script.devkit.lora import BASE, LLAMA_CPP
from tomte.lora import training
from tomte.lora.gguf import LlamaCpp
from tomte.lora.seeds import Example

TEXT = {
    "vocab_size": 49152,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 4,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
}
EXAMPLES = [Example(f"What is {number}?", "", "A fine number.") for number in range(10)]


def qwen():
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 64}
    return transformers.Qwen3_5ForConditionalGeneration(
        transformers.Qwen3_5Config(text_config=TEXT, vision_config=vision)
    )


def gemma():
    text = TEXT | {"vocab_size_per_layer_input": 49152, "hidden_size_per_layer_input": 8}
    vision = {"num_hidden_layers": 1, "hidden_size": 32, "intermediate_size": 32}
    return transformers.Gemma4ForConditionalGeneration(
        transformers.Gemma4Config(text_config=text, vision_config=vision)
    )


@pytest.mark.parametrize("make", [qwen, gemma])
def test_merged_files_are_the_trained_model_and_only_its_language_changed(tmp_path, make):
    torch.set_num_threads(1)
    folder, merged = tmp_path / "base", tmp_path / "merged"
    make().save_pretrained(folder)
    for path in BASE.glob("tokenizer*.json"):
        shutil.copy(path, folder)
    base = training.fetch(str(folder))
    LlamaCpp(LLAMA_CPP).check(base.architecture)
    trainer = training.Trainer(base)
    losses = trainer.train(EXAMPLES, 3, print)
    trainer.merge(merged)
    reloaded = training.Trainer(training.fetch(str(merged))).train(EXAMPLES, 1, print)
    assert losses.after < losses.before
    assert reloaded.before == pytest.approx(losses.after, abs=0.002)
    old, new = (load_file(place / "model.safetensors") for place in (folder, merged))
    changed = [key for key in old if not old[key].equal(new[key])]
    assert old.keys() == new.keys()
    assert changed
    assert all("language_model" in key for key in changed)


def test_model_is_quantized_like_the_one_that_it_replaces(tmp_path):
    llama_cpp = LlamaCpp(LLAMA_CPP)
    shutil.copytree(BASE, tmp_path / "merged")
    gguf = llama_cpp.convert(tmp_path / "merged", llama_cpp.nearest("Q4_K_M"))
    assert gguf.stat().st_size < (BASE / "model.safetensors").stat().st_size / 2
