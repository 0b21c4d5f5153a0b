"""Memories and profiles: writes, revisions, search and expiry."""
