"""The household's model: what its entities are, what is usual here, and who is asleep."""
