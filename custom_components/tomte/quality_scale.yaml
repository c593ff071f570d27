# Tomte's own assessment. Home Assistant grades no custom integration, so the manifest claims no tier.
# The docs rules are met by the manual in docs/.
rules:
  # Bronze
  action-setup:
    status: done
    comment: |
      The tomte.* actions are registered in async_setup. A classic notify action comes and goes with
      its entity, since there is one for each person.
  appropriate-polling:
    status: exempt
    comment: The daemon pushes over a WebSocket.
  brands:
    status: done
    comment: The icon ships in brand/, and is not in the brands repository.
  common-modules:
    status: done
    comment: The base entity is in entity.py. Nothing is polled, so hub.py stands where a coordinator would.
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency:
    status: exempt
    comment: There are no requirements. protocol/ is a generated copy of the daemon's messages.
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions:
    status: done
    comment: The repository has no public address yet, so the manifest's link to the docs is a placeholder.
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name:
    status: done
    comment: Entities also suggest their ids, so that blueprints and docs hold in every language.
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: |
      The entry must load while the daemon is away, because the integration then sends alarms itself.
      It keeps reconnecting, asks for a new token if that is refused, and reports a long absence in Repairs.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading:
    status: done
    comment: The cards' script and commands stay, like the actions, and answer that Tomte is not set up.
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: done
    comment: |
      The conversation and notify entities stay available without the daemon. Plain commands and urgent
      messages still work, and Home Assistant would skip an unavailable notify entity with no error.
  integration-owner:
    status: todo
    comment: The manifest has no code owner, since the repository has no public address or maintainer's account yet.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow: done
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: done
    comment: The add-on is discovered through the Supervisor. A daemon elsewhere does not announce itself.
  discovery-update-info: done
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: done
    comment: Tomte has no hardware. The docs list the kinds of entity that it observes.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one service device. A new person's entities are added without a reload.
  entity-category:
    status: done
    comment: Talkativeness has no category, so that people who are not admins find theirs on a dashboard.
  entity-device-class:
    status: done
    comment: Only the mood has a class that fits. Tomte's energy is neither a battery nor electricity.
  entity-disabled-by-default:
    status: exempt
    comment: |
      No entity is noisy. The levels are throttled to under 300 states a day, and a model's sensors exist
      only while the add-on reports that model, and change seldom.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one service device. A person's entities are removed with the person.

  # Platinum
  async-dependency:
    status: exempt
    comment: There is no library. The client is link.py, on aiohttp.
  inject-websession: done
  strict-typing:
    status: done
    comment: script/test runs mypy in strict mode, against Home Assistant's own types.
