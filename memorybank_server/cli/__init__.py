"""The `memorybank` command."""
