flip:
  name: Flip
  description: Opens or shuts a generated door, or sets off or clears a generated sensor.
  target:
    entity:
      integration: generated_household
      domain: binary_sensor
