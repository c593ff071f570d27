pressure_above:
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

quiet_hours:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
