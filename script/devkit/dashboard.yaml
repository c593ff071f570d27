# The demo's dashboard: Tomte's seven cards, the two phones, and the house's controls.
views:
  - title: Tomte
    type: sections
    max_columns: 3
    header:
      layout: start
      card:
        type: markdown
        text_only: true
        content: |
          # Tomte in a generated household
          Alex, Sam, their phones and their house are made up. So are their last five weeks: what they did and said
          was **generated**. What Tomte made of it, with no model, is its own. Home Assistant and Tomte are real.
          {{ state_attr('sensor.demo_model', 'note') or '' }}
    sections:
      - type: grid
        cards:
          - {type: "custom:tomte-pulse-card", grid_options: {columns: full}}

      - type: grid
        column_span: 2
        cards:
          - {type: "custom:tomte-memory-card", grid_options: {columns: full}}

      - type: grid
        cards:
          - {type: heading, heading: Alex's phone, icon: mdi:cellphone, badges: [{type: entity, entity: person.alex}]}
          - {type: "custom:generated-phone-card", person: person.alex}
          - {type: heading, heading: Sam's phone, icon: mdi:cellphone, badges: [{type: entity, entity: person.sam}]}
          - {type: "custom:generated-phone-card", person: person.sam}
          - {type: heading, heading: Tomte, icon: mdi:heart-pulse}
          - {type: tile, entity: switch.tomte_proactive, name: Speaks first}
          - type: tile
            entity: conversation.tomte
            name: Talk to Tomte
            hide_state: true
            tap_action: {action: assist}
            icon_tap_action: {action: assist}
          - {type: tile, entity: sensor.tomte_desire_pressure, name: Desire}
          - {type: tile, entity: binary_sensor.tomte_quiet_hours, name: Quiet hours}
          - type: tile
            entity: select.tomte_quiet_mode
            name: Quiet mode
            hide_state: true
            features: [{type: select-options}]
            features_position: inline
            grid_options: {columns: 12}
          - {type: todo-list, entity: todo.tomte_open_loops, title: Open loops, hide_create: true}

      - type: grid
        cards:
          - {type: heading, heading: The house, icon: mdi:home}
          - type: markdown
            content: |
              {% if is_state('binary_sensor.back_door', 'on') -%}
              **Someone left the back door open.** Concern builds, and within three minutes both phones hear of it.
              Tap the door to shut it, and the notifications go away.
              {%- else -%}
              **Tap a door** to leave it open: both phones hear of it within three minutes.
              {%- endif %} Smoke or a leak reaches them at once.
          - type: tile
            entity: binary_sensor.back_door
            color: orange
            tap_action: &back_door
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.back_door}
            icon_tap_action: *back_door
          - type: tile
            entity: binary_sensor.front_door
            color: orange
            tap_action: &front_door
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.front_door}
            icon_tap_action: *front_door
          - type: tile
            entity: binary_sensor.bedroom_window
            name: Window
            color: orange
            tap_action: &bedroom_window
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.bedroom_window}
            icon_tap_action: *bedroom_window
          - type: tile
            entity: binary_sensor.fridge_door
            color: orange
            tap_action: &fridge_door
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.fridge_door}
            icon_tap_action: *fridge_door
          - type: tile
            entity: binary_sensor.kitchen_smoke
            color: red
            tap_action: &kitchen_smoke
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.kitchen_smoke}
            icon_tap_action: *kitchen_smoke
          - type: tile
            entity: binary_sensor.bathroom_leak
            color: red
            tap_action: &bathroom_leak
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.bathroom_leak}
            icon_tap_action: *bathroom_leak
          - {type: tile, entity: light.kitchen, name: Kitchen light, tap_action: {action: toggle}}
          - type: tile
            entity: lock.front_door
            name: Front door lock
            tap_action: {action: toggle}
            icon_tap_action: {action: toggle}
          - type: tile
            entity: binary_sensor.porch_doorbell
            icon: mdi:doorbell
            tap_action: &porch_doorbell
              action: perform-action
              perform_action: generated_household.flip
              target: {entity_id: binary_sensor.porch_doorbell}
            icon_tap_action: *porch_doorbell
          - {type: picture-entity, entity: camera.porch, show_state: false}

      - type: grid
        row_span: 2
        cards:
          - {type: "custom:tomte-agenda-card", grid_options: {columns: full}}
          - {type: "custom:tomte-dream-card", grid_options: {columns: full}}

      - type: grid
        column_span: 2
        cards:
          - {type: "custom:tomte-rhythm-card", grid_options: {columns: full}}
          - {type: "custom:tomte-noticed-card", observations: 2, grid_options: {columns: full}}

      - type: grid
        column_span: 3
        cards:
          - {type: "custom:tomte-soul-card", grid_options: {columns: full}}
