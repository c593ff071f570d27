"""The graph stores, which follow the log of changes, and the traversals over them."""
