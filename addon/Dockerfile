# Ollama's own image of this version, or its ROCm build with "-rocm".
ARG OLLAMA_VARIANT=""

FROM docker.io/ollama/ollama:0.40.16${OLLAMA_VARIANT} AS ollama
FROM docker.io/library/neo4j:5.26.30-community AS neo4j
FROM docker.io/library/debian:trixie-slim AS system

# Which of Ollama's GPU libraries to keep: vulkan, cuda, rocm or none. CUDA alone is ten times Ollama's size.
ARG GPU=vulkan

# Ollama has no Vulkan build for aarch64, so Mesa is installed only where there is one to use it.
RUN --mount=type=bind,from=ollama,target=/from/ollama \
    --mount=type=bind,from=neo4j,target=/from/neo4j \
    set -eu; \
    cp /from/ollama/usr/bin/ollama /usr/bin/; \
    mkdir -p /usr/lib/ollama /opt/neo4j /usr/share/man/man1; \
    for part in /from/ollama/usr/lib/ollama/*; do \
        case "${part##*/}" in \
            "$GPU"*) ;; \
            cuda* | rocm* | mlx* | vulkan*) continue ;; \
        esac; \
        cp -a "$part" /usr/lib/ollama/; \
    done; \
    cp -RL /from/neo4j/var/lib/neo4j/lib /from/neo4j/var/lib/neo4j/*.txt /opt/neo4j/; \
    chmod -R a+rX /opt/neo4j; \
    drivers=""; \
    if [ -d /usr/lib/ollama/vulkan ]; then drivers="libvulkan1 mesa-vulkan-drivers"; fi; \
    if [ "$GPU" = cuda ]; then drivers="libopenblas0"; fi; \
    apt-get update; \
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates curl libgomp1 openjdk-21-jre-headless python3-venv s6 $drivers; \
    apt-get clean; \
    rm -rf /var/lib/apt/lists/*; \
    useradd --uid 8765 --no-log-init --home-dir /data/tomte --shell /usr/sbin/nologin tomte; \
    useradd --uid 7687 --no-log-init --home-dir /data/not-backed-up/neo4j --shell /usr/sbin/nologin neo4j; \
    useradd --uid 11434 --no-log-init --home-dir /data/not-backed-up/ollama --shell /usr/sbin/nologin ollama

COPY requirements.txt /opt/tomte/
RUN python3 -m venv /opt/tomte \
    && /opt/tomte/bin/pip install --no-cache-dir --only-binary :all: --requirement /opt/tomte/requirements.txt

FROM system

# The build context has no pyproject.toml, and the package needs no building.
COPY src/tomte /opt/tomte/lib/python3.13/site-packages/tomte
COPY skills /usr/share/tomte/skills
COPY rootfs /
RUN /opt/tomte/bin/python -m compileall -q /opt/tomte/lib/python3.13/site-packages/tomte \
    && /opt/tomte/bin/python -c "import tomte.appliance.daemon"

ARG BUILD_ARCH=amd64 BUILD_VERSION=0.3.0
LABEL io.hass.type="app" \
      io.hass.arch="${BUILD_ARCH}" \
      io.hass.version="${BUILD_VERSION}" \
      org.opencontainers.image.title="Tomte" \
      org.opencontainers.image.description="Tomte (MIT) with Ollama (MIT) and Neo4j Community (GPL-3.0). See /usr/share/doc/tomte/NOTICE." \
      org.opencontainers.image.licenses="MIT AND GPL-3.0-only"

# The Supervisor's watchdog follows this. A start may have a large database to upgrade or to rescue, on an SD card.
HEALTHCHECK --start-period=30m --interval=30s --timeout=20s --retries=6 CMD ["s6-setuidgid", "tomte", "tomte-health"]

ENTRYPOINT ["/init"]
