"""Memory on real stores: the record and a graph in SQLite, a graph in Neo4j, and embeddings from Ollama."""
