blueprint:
  name: "Tomte: deliver an alert politely"
  description: >-
    When an entity has been in a state for a while, hand a message to Tomte. It waits for quiet hours to end, is dropped
    if the state ends first, and leaves the phones when it does.
  domain: automation
  source_url: https://example.com/tomte/blueprints/polite_alert.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    entity:
      name: Entity
      selector:
        entity:
    state:
      name: State
      description: As Home Assistant stores it, such as `on` for an open door. Repairs tells of one that never comes.
      default: "on"
      selector:
        text:
    duration:
      name: For
      default:
        minutes: 0
      selector:
        duration:
    message:
      name: Message
      selector:
        text:
          multiline: true
    people:
      name: People
      description: Who is told. Leave empty for everyone who lives here.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: person
    urgency:
      name: Urgency
      description: Urgent sounds at once, even at night. Low is limited to a few a day.
      default: normal
      selector:
        select:
          options:
            - { value: urgent, label: Urgent }
            - { value: normal, label: Normal }
            - { value: low, label: Low }

mode: queued
variables:
  people: !input people
  # Tomte refuses an empty list of people; for everyone, the field is left out.
  to: "{{ {'people': people} if people else {} }}"

triggers:
  - id: began
    trigger: state
    entity_id: !input entity
    to: !input state
    for: !input duration
  - id: ended
    trigger: state
    entity_id: !input entity
    from: !input state
    not_to: [unavailable, unknown]

actions:
  - if:
      - condition: trigger
        id: ended
    then:
      - action: tomte.notify
        data:
          message: clear_notification
          subject: "{{ this.entity_id }}"
    else:
      - variables:
          alert:
            message: !input message
            urgency: !input urgency
            subject: "{{ this.entity_id }}"
            only_while_entity: !input entity
            only_while_state: !input state
      - action: tomte.notify
        data: "{{ dict(alert, **to) }}"
