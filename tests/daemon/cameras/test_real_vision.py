"""Against the real Ollama. The projector is random, so this shows that pixels arrive, and no recognition."""

import aiohttp
import ollama
import pytest

from script.devkit.models import weights_of
from script.devkit.ollama import CHAT_MODEL, VISION_MODEL, running_ollama
from script.devkit.projector import write_projector
from tests.support.porch import drawn
from tomte.doctor.vision import vision_check
from tomte.llm.models import Line, ModelError
from tomte.llm.ollama.gguf_import import imported_name, pair_in
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.picture import bounded
from tomte.llm.vision import VisionModel

CONTEXT = 2048
SCHEMA = {"enum": ["seen"]}


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


def see(vision):
    jpeg = bounded(drawn(image_format="WEBP"))
    return vision.see(jpeg, [Line("user", "Look.")], SCHEMA, max_tokens=10, hurry="background")


@pytest.mark.parametrize(
    ("model", "status", "detail"),
    [
        (VISION_MODEL, "failed", "test-vision takes pictures but cannot see"),
        (CHAT_MODEL, "failed", "test-chat has no vision"),
        ("absent", "failed", "has no model absent"),
    ],
)
async def test_the_doctor_shows_the_model_a_picture(real_ollama, session, model, status, detail):
    check = await vision_check(OllamaServer(session, real_ollama.url), model, CONTEXT)
    assert (check.status, detail in check.detail) == (status, True)


async def test_a_folder_is_imported_and_a_mismatched_projector_is_named(real_ollama, session, tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir()
    (folder / "chat.gguf").symlink_to(weights_of(ollama.Client(real_ollama.url, trust_env=False), CHAT_MODEL))
    with running_ollama(models=tmp_path / "models") as empty:
        probe = OllamaServer(session, empty.url)
        write_projector(folder / "mmproj-f16.gguf", text_width=640)
        assert (await vision_check(probe, folder, CONTEXT)).detail == f"{folder} is not imported yet"
        with pytest.raises(ModelError, match=r"does not fit its model: .* 640, and the model's is 576"):
            await see(VisionModel(probe, folder, CONTEXT))

        write_projector(folder / "mmproj-f16.gguf")
        assert (await see(VisionModel(probe, folder, CONTEXT))).strip() == '"seen"'
        known = ollama.Client(empty.url, trust_env=False).list().models
        assert [model.model for model in known] == [imported_name(folder)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "cannot read .*: No such file"),
        ({"model.gguf": b"GGUF"}, "must hold two .gguf files.* but has model.gguf"),
        ({"model.gguf": b"GGUF", "mmproj.gguf": b"<html>"}, "mmproj.gguf is not a GGUF file"),
    ],
)
def test_a_wrong_folder_is_explained(tmp_path, files, cause):
    for name, content in (files or {}).items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(ModelError, match=cause):
        pair_in(tmp_path if files else tmp_path / "absent")
