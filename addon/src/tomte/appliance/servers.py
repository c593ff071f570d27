"""How Neo4j and Ollama are started."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from tomte.appliance.fitting import prompt_cache
from tomte.appliance.host import MIB, gpu_groups, main_memory
from tomte.appliance.layout import BOLT_PORT, LOOPBACK, OLLAMA_PORT, become, inherited
from tomte.appliance.plan import Plan
from tomte.appliance.prepare import neo4j_password, wipe_neo4j_if_asked
from tomte.errors import TomteError

JAVA = ("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:+ExitOnOutOfMemoryError", "-Xms64m")
OLLAMA_NICE = 10  # the daemon and Neo4j get the container's share of the processor first
# When the host's memory runs out, these go before the daemon and Home Assistant.
NEO4J_OOM_SCORE, OLLAMA_OOM_SCORE = 600, 900


def neo4j_memory(host_memory: int) -> tuple[int, int]:
    """The heap's limit and the page cache, in MiB."""
    size = host_memory // MIB
    return min(max(size // 16, 256), 1024), min(max(size // 128, 32), 256)


def neo4j_settings(page_cache_mib: int, *, bolt_open: bool) -> dict[str, str]:
    return {
        "server.bolt.listen_address": f"{'0.0.0.0' if bolt_open else LOOPBACK}:{BOLT_PORT}",
        "server.bolt.advertised_address": f"{LOOPBACK}:{BOLT_PORT}",
        "server.http.enabled": "false",
        "server.memory.pagecache.size": f"{page_cache_mib}m",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "dbms.security.allow_csv_import_from_file_urls": "false",
        # These logs hold forgotten words until they are pruned, and nothing is restored from them.
        "db.tx_log.rotation.retention_policy": "keep_none",
        "db.tx_log.rotation.size": "1m",
        "db.tx_log.preallocate": "false",
    }


def run_neo4j(plan: Plan) -> NoReturn:
    layout, home = plan.layout, plan.layout.neo4j
    password = neo4j_password(layout)
    heap, page_cache = neo4j_memory(main_memory(layout.root)[0])
    wipe_neo4j_if_asked(layout)
    _go_first(NEO4J_OOM_SCORE)
    become(layout.neo4j_user)
    settings = neo4j_settings(page_cache, bolt_open=bool(plan.options.bolt_password))
    (home / "conf").mkdir(exist_ok=True)
    (home / "conf/neo4j.conf").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    java = [*JAVA, f"-Xmx{heap}m", "-cp", f"{layout.root / 'opt/neo4j/lib'}/*"]
    environment = inherited() | {"HOME": str(home), "NEO4J_HOME": str(home), "NEO4J_CONF": str(home / "conf")}
    os.chdir(home)
    if not (home / "data/databases/system").exists():
        command = [*java, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", "--", password]
        if subprocess.run(command, env=environment, capture_output=True, check=False).returncode:
            raise TomteError.plain("cannot set Neo4j's password")
    server = ["org.neo4j.server.CommunityEntryPoint", f"--home-dir={home}", f"--config-dir={home / 'conf'}"]
    os.execvpe(java[0], [*java, *server, "--console-mode"], environment)


def ollama_settings(plan: Plan) -> dict[str, str]:
    """By itself Ollama uses the integrated GPUs that it knows to be fast. Told 0, it drops them too."""
    integrated = {"OLLAMA_IGPU_ENABLE": "1"} if plan.options.integrated_gpu else {}
    return {
        "HOME": str(plan.layout.ollama),
        "OLLAMA_HOST": f"{LOOPBACK}:{OLLAMA_PORT}",
        "OLLAMA_MODELS": str(plan.layout.ollama / "models"),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NOPRUNE": "1",  # or each start would delete a download that is half done
        "OLLAMA_VULKAN": "1",
        "LLAMA_ARG_CACHE_RAM": str(prompt_cache(main_memory(plan.layout.root)[0]) // MIB),  # or else 8 GiB
        **integrated,
    }


def run_ollama(plan: Plan) -> NoReturn:
    os.nice(OLLAMA_NICE)
    _go_first(OLLAMA_OOM_SCORE)
    become(plan.layout.ollama_user, gpu_groups(plan.layout.root))
    os.chdir(plan.layout.ollama)
    os.execvpe("ollama", ["ollama", "serve"], inherited() | ollama_settings(plan))


def _go_first(oom_score: int) -> None:
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text(str(oom_score))
