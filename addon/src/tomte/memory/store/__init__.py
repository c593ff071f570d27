"""Memory's tables in tomte.db."""
