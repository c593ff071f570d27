"""A few made-up situations that show how a model copes with Tomte's own prompts and checks."""
