"""The part of the kit that runs on Home Assistant's own Python."""
