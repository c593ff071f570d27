"""Commands for working on Tomte."""
