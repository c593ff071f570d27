name: Tomte
version: 0.3.0
slug: tomte
description: A fully local companion that notices, remembers and speaks first. Neo4j and Ollama are included.
url: https://example.com/tomte
arch: [amd64, aarch64]
homeassistant: 2026.10.0
# With no `image`, the Supervisor builds the Dockerfile. docs/development.md says how to publish one.
init: false
timeout: 120
# No `watchdog`: it adds up misses that are weeks apart. The Dockerfile's HEALTHCHECK serves in its place.
discovery: [tomte]
services: [mqtt:want]
video: true
map:
  - type: share
    read_only: true
# The daemon's port is left out, so it cannot be published. Only the Supervisor's network gets plain text on it.
ports:
  7687/tcp: null
backup: hot
backup_pre: tomte-appliance backup-pre
backup_post: tomte-appliance backup-post
backup_exclude:
  - not-backed-up
  - tomte/tomte.db-shm
  - tomte/backups
  - tomte/damaged
options:
  propose_models: true
  integrated_gpu: false
  store: neo4j
  mqtt: false
  mqtt_signals: []
schema:
  propose_models: bool
  integrated_gpu: bool
  store: list(neo4j|sqlite)
  mqtt: bool
  fast_model: str?
  smart_model: str?
  vision_model: str?
  embed_model: str?
  vision_folder: str?
  context_tokens: int(2048,262144)?
  tool_calling: list(auto|always|never)?
  ollama_url: str?
  api_key: password?
  fast_url: str?
  smart_url: str?
  vision_url: str?
  embed_url: str?
  fast_api_key: password?
  smart_api_key: password?
  vision_api_key: password?
  embed_api_key: password?
  bolt_password: password?
  neo4j_url: str?
  neo4j_user: str?
  neo4j_password: password?
  mqtt_url: str?
  mqtt_user: str?
  mqtt_password: password?
  mqtt_ca_file: str?
  mqtt_prefix: str?
  mqtt_frigate_topic: str?
  # These are written in YAML, where `str` refuses 20 or true. `match` makes text of them.
  mqtt_signals:
    - topic: match(.+)
      name: match(.+)
      comparison: list(is|is_not|above|below)
      value: match(.*)
      field: match(.*)?
      minutes: float(0,)?
      unit: match(.*)?
