"""Measures the quality of memories, profiles and search: `python -m tests.quality`."""
