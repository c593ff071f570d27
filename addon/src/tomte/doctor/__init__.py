"""The checks and trials of `tomte doctor`."""
