"""Finding the turns that answer a query."""
