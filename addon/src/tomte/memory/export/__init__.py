"""Export and import, as JSON Lines."""
