"""The one loop: events go in, state and effects commit together, and slow work returns as events."""
