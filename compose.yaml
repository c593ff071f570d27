# Tomte on any Docker host. Choose one profile: docker compose --profile nvidia up --detach --build
# docs/install.md has the steps, and addon/DOCS.md the options.
name: tomte

x-tomte: &tomte
  container_name: tomte
  restart: unless-stopped
  stop_grace_period: 2m
  ports:
    - "8765:8765" # TLS
    # - "127.0.0.1:7687:7687" # Bolt, with TOMTE_BOLT_PASSWORD
  volumes:
    - data:/data
  environment:
    # Each option of the add-on, in capitals after TOMTE_.
    TOMTE_STORE: neo4j
    # TOMTE_FAST_MODEL: qwen3.5:4b
    # The image bounds its Ollama's prompt cache. Give one at TOMTE_OLLAMA_URL its own LLAMA_ARG_CACHE_RAM=1024.

services:
  cpu:
    <<: *tomte
    profiles: [cpu]
    build:
      context: addon
      args: { GPU: none }

  vulkan:
    <<: *tomte
    profiles: [vulkan]
    build:
      context: addon
    devices: [/dev/dri]

  nvidia:
    <<: *tomte
    profiles: [nvidia]
    build:
      context: addon
      args: { GPU: cuda }
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: all, capabilities: [gpu, compute, utility] }

  rocm:
    <<: *tomte
    profiles: [rocm]
    build:
      context: addon
      args: { GPU: rocm, OLLAMA_VARIANT: -rocm }
    devices: [/dev/dri, /dev/kfd]

volumes:
  data:
