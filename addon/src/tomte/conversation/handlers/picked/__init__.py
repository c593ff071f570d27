"""What a model has picked becomes a typed request, and goes to the handler that the grammar uses."""
