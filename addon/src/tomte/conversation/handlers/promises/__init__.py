"""Handlers of promises: reminders, alarms, timed commands, watches, messages and quiet wishes."""
