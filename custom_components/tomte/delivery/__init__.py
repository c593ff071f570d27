"""Getting words to people: channels, pushes, alarms and their answers."""
