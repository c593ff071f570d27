"""The outside world: SQLite, Neo4j, Ollama and files."""
