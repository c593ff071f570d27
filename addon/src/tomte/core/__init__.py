"""The loop, the writer, the clock, the outbox and the `Feature` interface. It imports no feature."""
