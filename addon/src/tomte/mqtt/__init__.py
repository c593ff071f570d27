"""MQTT: what Tomte publishes, and what it takes from a broker."""
