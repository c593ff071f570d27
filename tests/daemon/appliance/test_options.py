from dataclasses import replace

import pytest

from tomte.appliance import fitting, host
from tomte.appliance.daemon import chosen_settings
from tomte.appliance.host import GB, Host
from tomte.appliance.options import read_options
from tomte.appliance.prepare import neo4j_password, prepare
from tomte.appliance.servers import neo4j_memory, ollama_settings

ELSEWHERE = "http://192.0.2.1:11434"


@pytest.mark.parametrize(
    ("options", "services"),
    [
        ({}, ["daemon", "neo4j", "ollama"]),
        ({"store": "sqlite", "propose_models": False}, ["daemon"]),
        ({"neo4j_url": "neo4j+s://graph", "ollama_url": ELSEWHERE, "fast_model": "a"}, ["daemon"]),
        ({"fast_model": "a", "fast_url": ELSEWHERE}, ["daemon", "neo4j"]),
        ({"fast_model": "a", "fast_url": ELSEWHERE, "embed_model": "b"}, ["daemon", "neo4j", "ollama"]),
        ({"propose_models": False, "vision_folder": "/share/eyes"}, ["daemon", "neo4j", "ollama"]),
        ({"fast_model": "too-large-for-here", "ollama_url": "wrong", "neo4j_url": "wrong"}, ["daemon"]),
    ],
)
def test_what_is_not_used_is_not_started(plan, layout, options, services):
    prepare(plan())

    assert prepare(plan(**options)) == services
    assert sorted(path.parent.name for path in layout.services.glob("*/run")) == services


@pytest.mark.parametrize(
    ("options", "mistake"),
    [
        ({"store": "mongo"}, "The option store must be neo4j or sqlite"),
        ({"mqtt": "perhaps"}, "The option mqtt must be true or false"),
        ({"context_tokens": 100}, "The option context_tokens must be a whole number from 2048 to 262144"),
        ({"fast_model": "qwen 3"}, "The option fast_model must be a model's name, such as qwen3.5:4b"),
        ({"bolt_password": "secret"}, "The option bolt_password must be at least 8 characters long"),
        ({"mqtt_user": "a\nsecret"}, "The option mqtt_user must be one line of at most 500 characters"),
        ({"neo4j_url": "bolt://me:secret@graph"}, "The option neo4j_url must be an address such as"),
        ({"fast_url": "http://[secret"}, "The option fast_url must be an address such as"),
        ({"fast_url": "http://secret:port"}, "The option fast_url must be an address such as"),
        ({"ollama_url": ELSEWHERE}, "The option ollama_url needs a model's name"),
        ({"smart_url": ELSEWHERE}, "The option smart_url needs a model's name in smart_model"),
        ({"vision_model": "a", "vision_folder": "/b"}, "The option vision_model cannot be set beside"),
    ],
)
def test_a_wrong_option_is_named_and_never_quoted(plan, options, mistake):
    [told] = plan(**options).mistakes

    assert told.startswith(mistake)
    assert "secret" not in told


def test_options_that_cannot_be_read_start_and_download_nothing(layout):
    layout.options.write_text("{")

    options = read_options(layout.options, {})

    assert (options.own_neo4j, options.propose_models, len(options.wrong)) == (False, False, 1)


def test_under_compose_the_options_are_variables(layout):
    variables = {"TOMTE_STORE": "sqlite", "TOMTE_PROPOSE_MODELS": "false", "TOMTE_CONTEXT_TOKENS": "4096"}

    options = read_options(layout.options, variables | {"TOMTE_FAST_MODEL": ""})

    assert (options.store, options.propose_models, options.context_tokens) == ("sqlite", False, 4096)
    assert (options.fast_model, options.wrong) == (None, {})


def test_a_named_model_replaces_only_its_own_part_of_the_proposal(plan):
    prepare(first := plan())
    first.accept({"embed": "small", "fast": "middling"})
    first.keep_downloaded({"small", "middling"})

    chosen = chosen_settings(plan(store="sqlite", fast_model="large", fast_url=ELSEWHERE))

    assert {name: str(value) for name, value in chosen.items()} == {
        "context_tokens": "8192",
        "embed_model": "small",
        "embed_url": "http://127.0.0.1:11434",
        "fast_model": "large",
        "fast_url": ELSEWHERE,
    }


def test_a_key_goes_with_the_models_of_its_server_and_a_bad_one_is_left_out(plan):
    models = {"fast_model": "small", "embed_model": "finder", "embed_url": "http://other:8080/v1"}
    given = plan(
        store="sqlite", ollama_url=f"{ELSEWHERE}/v1", api_key="sesame", embed_api_key="a b", **models
    )

    chosen = chosen_settings(given)

    assert {name: key for name, key in chosen.items() if "key" in name} == {"fast_api_key": "sesame"}
    assert given.mistakes == ["The option embed_api_key must be one word, in ASCII"]


def test_neo4j_keeps_its_generated_password_and_starts_afresh_with_another(plan, layout):
    def start(**options):
        prepare(plan(**options))
        was_kept = (store := layout.neo4j / "store").exists()
        store.touch()
        return neo4j_password(layout), was_kept

    generated, _ = start()
    assert len(generated) == 48
    assert start() == (generated, True)
    assert layout.neo4j_password.stat().st_mode & 0o777 == 0o600
    assert [start(bolt_password="my own one") for _ in range(2)] == [
        ("my own one", False),
        ("my own one", True),
    ]
    assert start()[0] not in (generated, "my own one")

    prepare(plan(store="sqlite"))
    assert not layout.neo4j.exists()


@pytest.mark.parametrize(("gigabytes", "sizes"), [(2, (256, 32)), (8, (476, 59)), (64, (1024, 256))])
def test_neo4j_is_sized_to_the_host(gigabytes, sizes):
    assert neo4j_memory(gigabytes * GB) == sizes


@pytest.mark.parametrize(
    ("memory", "free_memory", "gpu", "disk", "models"),
    [
        (4, 1.5, 0, 20, ()),
        (4, 2.5, 0, 20, ("embeddinggemma",)),
        (8, 5.2, 0, 20, ("embeddinggemma",)),  # the weights alone would fit, but not with the prompt cache
        (8, 5.5, 0, 20, ("embeddinggemma", "qwen3.5:2b")),
        (64, 60, 0, 99, ("embeddinggemma", "qwen3.5:4b")),
        (8, 2.5, 8, 99, ("embeddinggemma", "qwen3.5:4b")),
        (8, 1.1, 8, 99, ("embeddinggemma",)),  # the cache is never on the card
        (16, 5.5, 16, 99, ("embeddinggemma", "qwen3.5:4b", "gemma4:12b")),
        (64, 60, 16, 5.5, ("embeddinggemma", "qwen3.5:2b")),
        (64, 60, 16, 2, ()),
    ],
)
def test_the_proposal_fits_the_memory_and_the_disk(memory, free_memory, gpu, disk, models):
    found = Host(memory * GB, free_memory * GB, gpu * GB, disk * GB)

    assert fitting.names(fitting.propose(found)) == models


@pytest.mark.parametrize(("gigabytes", "mebibytes"), [(4, "256"), (16, "488"), (64, "1024")])
def test_the_prompt_cache_is_sized_to_the_host(plan, layout, gigabytes, mebibytes):
    (layout.root / "proc/meminfo").write_text(f"MemTotal: {gigabytes}000000 kB\nMemAvailable: 1 kB\n")

    assert ollama_settings(plan())["LLAMA_ARG_CACHE_RAM"] == mebibytes


def test_ollama_is_never_told_to_drop_an_integrated_gpu(plan):
    told = [ollama_settings(plan(integrated_gpu=on)).get("OLLAMA_IGPU_ENABLE") for on in (False, True)]

    assert told == [None, "1"]


def write(root, files):
    for name, content in files.items():
        (file := root / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{content}\n")


def amd_gpu(number, size, *, passed_in=True, **more):
    files = {"mem_info_vram_total": size, **more}
    device = {f"dev/dri/renderD{number}": ""} if passed_in else {}
    return device | {f"sys/class/drm/renderD{number}/device/{name}": told for name, told in files.items()}


def test_the_survey_heeds_a_limit_and_counts_only_cards_that_are_passed_in(layout, monkeypatch):
    limit = {"sys/fs/cgroup/memory.max": 4 * GB, "sys/fs/cgroup/memory.stat": f"anon {GB}\nfile {2 * GB}"}
    write(layout.root, limit | amd_gpu(128, 16 * GB, board_info="type : cem"))
    write(layout.root, amd_gpu(129, 8 * GB, mem_info_vram_vendor="samsung"))  # before Linux 6.7
    write(layout.root, amd_gpu(130, 24 * GB, passed_in=False, board_info="type : cem"))
    monkeypatch.setattr(host, "NVIDIA_SMI", ("echo", "8192"))

    found = host.survey(layout.root)

    assert (found.memory, found.free_memory, found.gpu_memory) == (4 * GB, 3 * GB, 24 * GB + 2**33)


@pytest.mark.parametrize("older_kernel", [{}, {"mem_info_vram_vendor": "unknown"}])
def test_a_carve_out_is_no_card_but_an_owner_may_name_a_model_for_it(layout, older_kernel):
    write(layout.root, amd_gpu(128, 16 * 2**30, **older_kernel))

    found = replace(host.survey(layout.root), free_disk=99 * GB)

    assert (found.gpu_memory, fitting.propose(found)["fast"]) == (0, "qwen3.5:2b")
    assert fitting.objection(found, 14 * GB, 14 * GB) is None
