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
