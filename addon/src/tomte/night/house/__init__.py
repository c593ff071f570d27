"""The house's day: typed facts, each with the events that it rests on, and then words. It needs no model."""
