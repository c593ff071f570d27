notify:
  fields:
    message:
      required: true
      example: The bins go out tonight.
      selector: &long_text
        text:
          multiline: true
    title: &optional_text
      selector: &text
        text:
    people: &people
      selector:
        entity:
          multiple: true
          filter:
            domain: person
    urgency:
      default: normal
      selector:
        select:
          translation_key: urgency
          options: [urgent, normal, low]
    subject: *optional_text
    at: &moment
      selector:
        datetime:
    expires: *moment
    expires_in: &duration
      selector:
        duration:
          enable_day: true
    only_while_entity: &entity
      selector:
        entity:
    only_while_state:
      example: "on"
      selector: *text
    data:
      selector:
        object:

add_desire:
  fields:
    text: &required_text
      required: true
      selector: *long_text
    intensity:
      default: 0.5
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    expires: *moment
    expires_in: *duration

satisfy_desire:
  fields:
    id: &id
      required: true
      selector: *text

hush:
  fields:
    subject: *optional_text
    entity_id:
      selector:
        entity:
          multiple: true
    area_id:
      selector:
        area:
          multiple: true
    until: *moment
    duration: *duration

explain:
  fields:
    subject: *optional_text
    entity_id: *entity
    limit: &limit
      default: 10
      selector:
        number:
          min: 1
          max: 100
          mode: box

preview:
  fields:
    days:
      default: 7
      selector:
        number:
          min: 1
          max: 28

set_preferences:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    talkativeness:
      selector:
        select:
          translation_key: talkativeness
          options: [quiet, normal, chatty]
    quiet_start: &time
      selector:
        time:
    quiet_end: *time
    check_ins: &boolean
      selector:
        boolean:
    watched_routines:
      selector:
        select:
          translation_key: routine
          multiple: true
          options: [waking, leaving, returning, bedtime, device]
    link_only: *boolean
    may_wake:
      selector:
        select:
          translation_key: may_wake
          multiple: true
          options: [outside_door, lock, hot, fridge, neuron]

set_consent:
  fields:
    provider: *boolean
    training: *boolean
    routines: *boolean

create_promise:
  fields:
    kind:
      default: reminder
      selector:
        select:
          translation_key: promise_kind
          options: [reminder, alarm]
    text:
      example: Water the plants
      selector: *text
    at:
      required: true
      selector:
        datetime:
    repeat:
      example: FREQ=WEEKLY;BYDAY=MO,TH
      selector: *text
    people: *people
    insistent: *boolean

list_promises:

cancel_promise:
  fields:
    id: *id

remember:
  fields:
    text: *required_text
    shared: *boolean

look:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          domain: [camera, image]
    question:
      selector: *text

recall:
  fields:
    query:
      required: true
      selector: *text
    limit: *limit

forget:
  fields:
    id: *id

teach:
  fields:
    text: *required_text
    title: *optional_text
    shared: *boolean

export_memory:

erase_memory:

dream:

read_journal:
  fields:
    limit: *limit

correct_journal:
  fields:
    id: *id
    text: *required_text

react_to_dream:
  fields:
    feeling:
      selector:
        select:
          translation_key: feeling
          options: [lovely, funny, puzzling, gloomy]
    text: *optional_text
    shared: *boolean

list_nights:
  fields:
    limit: *limit

undo_night:

read_soul:
  fields:
    limit: *limit

undo_sitting:
  fields:
    id: *id
