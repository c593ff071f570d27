"""The runtime on a virtual clock: replay, preview and simulation."""
