blueprint:
  name: "Tomte: act when desire pressure passes a level"
  description: >-
    Run your own actions when one of Tomte's desires grows strong. They can use `trigger.level`,
    `trigger.desire_id` and `trigger.desire_kind`.
  domain: automation
  source_url: https://example.com/tomte/blueprints/act_on_desire.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    level:
      name: Level
      description: Tomte speaks by itself at about 60 %, so choose less to act first.
      default: 50
      selector:
        number:
          min: 1
          max: 100
          unit_of_measurement: "%"
    actions:
      name: Actions
      selector:
        action:
    in_quiet_hours:
      name: Also in quiet hours
      description: Otherwise a desire that grows strong in quiet hours is acted on when they end.
      default: false
      selector:
        boolean:
    satisfy:
      name: Satisfy the desire afterwards
      description: Tomte then says nothing about it.
      default: false
      selector:
        boolean:

mode: queued
variables:
  satisfy: !input satisfy

triggers:
  - trigger: tomte.pressure_passed
    options:
      pressure: desire
      level: !input level
      in_quiet_hours: !input in_quiet_hours

actions:
  - sequence: !input actions
  - if: "{{ satisfy and trigger.desire_id is not none }}"
    then:
      - action: tomte.satisfy_desire
        data:
          id: "{{ trigger.desire_id }}"
