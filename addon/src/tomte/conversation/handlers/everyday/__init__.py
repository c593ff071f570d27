"""Handlers of the day's errands: lists, calendars, the weather, and greetings with their briefings."""
