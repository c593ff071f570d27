pressure_passed:
  fields:
    pressure:
      required: true
      default: desire
      selector:
        select:
          translation_key: pressure
          options: [desire, thought, contact, concern, social_debt]
    level:
      required: true
      default: 60
      selector:
        number:
          min: 1
          max: 100
          unit_of_measurement: "%"
    in_quiet_hours:
      default: true
      selector:
        boolean:

waking_time: &usual_time
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    offset_minutes:
      default: 0
      selector:
        number:
          min: -180
          max: 180
          unit_of_measurement: min
    otherwise:
      selector:
        time:

bedtime: *usual_time
