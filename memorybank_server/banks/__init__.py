"""Banks and their configuration."""
