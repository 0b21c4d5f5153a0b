"""Chat and embedding models: interfaces, providers and the built-in ones."""
