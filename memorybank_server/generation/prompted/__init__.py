"""Asks a capable model in at most two round trips: one to find, one to consolidate."""
