"""The add-on: the daemon, Neo4j and Ollama in one image. The scripts in addon/rootfs call this package."""
