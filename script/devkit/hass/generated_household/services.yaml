flip:
  name: Flip
  description: Opens or shuts a generated door, or sets off or clears a generated sensor.
  target:
    entity:
      integration: generated_household
      domain: binary_sensor
speak_to:
  name: Speak to
  description: Says something to the generated satellite.
  target:
    entity:
      integration: generated_household
      domain: assist_satellite
  fields:
    text:
      required: true
      selector:
        text:
churn:
  name: Churn
  description: Makes many entities and changes them at a steady rate, for the benchmarks.

read:

reset:
  fields:
    values:
      required: true
      selector:
        object:
