"""Chat, vision and embedding models on an Ollama server, and managing them there."""
