"""Build addon/Dockerfile, unchanged, with buildah. Local images stand in for the three that it starts from.

Debian comes from debootstrap, and Ollama and Neo4j from the toolchain, at the paths of their makers' images.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from script.devkit.paths import NEO4J, ROOT, TOOLCHAIN, TOOLS

CACHE = TOOLCHAIN / "image"
ADDON = ROOT / "addon"
IMAGE, SYSTEM = "localhost/tomte", "localhost/tomte-system"
PACKAGES = {"buildah": "buildah", "debootstrap": "debootstrap", "openssl": "openssl", "nsenter": "util-linux"}
HOST_CERTIFICATES = Path("/usr/local/share/ca-certificates")
HOST_PIP = ("PIP_INDEX_URL", "PIP_DEFAULT_TIMEOUT")


def buildah(*arguments: str | Path, check: bool = True) -> str:
    storage = [f"--root={CACHE / 'storage'}", f"--runroot={CACHE / 'run'}", "--storage-driver=vfs"]
    done = subprocess.run(["buildah", *storage, *map(str, arguments)], stdout=subprocess.PIPE, text=True)
    if check and done.returncode:
        sys.exit(f"{done.stdout[-4000:]}\nbuildah {arguments[0]} failed")
    return done.stdout.strip()


def install_tools() -> None:
    if missing := sorted({package for program, package in PACKAGES.items() if not shutil.which(program)}):
        subprocess.run(["apt-get", "update"], check=True)
        subprocess.run(["apt-get", "install", "--yes", "--no-install-recommends", *missing], check=True)


def debian(root: Path) -> None:
    """It trusts what this host trusts, so that pip works behind the host's proxy."""
    if not (base := CACHE / "debian").exists():
        shutil.rmtree(partial := CACHE / "debian.partial", ignore_errors=True)
        subprocess.run(["debootstrap", "--variant=minbase", "trixie", partial], check=True)
        partial.rename(base)
    subprocess.run(["cp", "--archive", f"{base}/.", root], check=True)
    shutil.rmtree(root / "var/cache/apt/archives")
    if HOST_CERTIFICATES.exists():
        shutil.copytree(HOST_CERTIFICATES, root / HOST_CERTIFICATES.relative_to("/"))
    settings = [
        f"{name[4:].lower().replace('_', '-')} = {os.environ[name]}"
        for name in HOST_PIP
        if name in os.environ
    ]
    (root / "etc/pip.conf").write_text(
        "\n".join(["[global]", "cert = /etc/ssl/certs/ca-certificates.crt", *settings, ""])
    )


def ollama(root: Path) -> None:
    """This build has no GPU libraries. Empty folders show which of them the Dockerfile keeps."""
    shutil.copytree(TOOLS / "lib/ollama", root / "usr/lib/ollama", symlinks=True)
    for variant in ("vulkan", "cuda_v12", "cuda_v13", "mlx_cuda_v13"):
        (root / "usr/lib/ollama" / variant).mkdir()
    (root / "usr/bin").mkdir()
    shutil.copy(TOOLS / "bin/ollama", root / "usr/bin")


def neo4j(root: Path) -> None:
    shutil.copytree(NEO4J / "lib", root / "var/lib/neo4j/lib")
    (root / "var/lib/neo4j/LICENSE.txt").write_text("Stands in for the text of the GPL, version 3.\n")


STAND_INS: dict[str, Callable[[Path], None]] = {"debian": debian, "ollama": ollama, "neo4j": neo4j}


def images() -> list[str]:
    return buildah("images", "--format", "{{.Name}}:{{.Tag}}").split()


def make_stand_ins() -> None:
    present = images()
    for image, name in re.findall(
        r"^FROM (\S+/(\w+):[\w.-]+)", (ADDON / "Dockerfile").read_text(), re.MULTILINE
    ):
        if image in present:
            continue
        print(f"Making a stand-in for {image}", flush=True)
        container = buildah("from", "scratch")
        try:
            STAND_INS[name](Path(buildah("mount", container)))
            buildah(
                "config",
                "--env",
                "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
                container,
            )
            buildah("commit", "--quiet", container, image)
        finally:
            buildah("rm", container)


def build() -> None:
    """The first stage is kept until its instructions or the requirements change.

    buildah's own cache would keep a whole copy of the image for each instruction.
    """
    install_tools()
    CACHE.mkdir(exist_ok=True)
    make_stand_ins()
    first_stage, _, _ = (ADDON / "Dockerfile").read_bytes().partition(b"\nFROM system\n")
    inputs = first_stage + (ADDON / "requirements.txt").read_bytes()
    system = f"{SYSTEM}:{hashlib.sha256(inputs).hexdigest()[:12]}"
    # OCI's format has no place for a HEALTHCHECK.
    building = ("build", "--pull-never", "--isolation", "chroot", "--layers=false", "--format=docker")
    if system not in (present := images()):
        print("Building the image's system", flush=True)
        buildah(*building, "--target", "system", "--tag", system, ADDON)
    print("Building the image", flush=True)
    buildah(*building, "--build-context", f"system=container-image://{system}", "--tag", IMAGE, ADDON)
    for container in buildah("containers", "--format", "{{.ContainerName}}").split():
        if container.startswith(tuple(STAND_INS)):  # buildah leaves those behind that a RUN has mounted
            buildah("rm", container)
    for old in present:
        if old.startswith(SYSTEM) and old != system:
            buildah("rmi", old)
    # An older image cannot go while a run, or one that was killed, has a container of it.
    buildah("rmi", "--prune", check=False)


if __name__ == "__main__":
    build()
