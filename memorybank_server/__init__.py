"""A self-hosted Memory Bank: long-term memory for AI agents."""
