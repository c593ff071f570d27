"""Promises: reminders, wake-up alarms and timed commands."""
