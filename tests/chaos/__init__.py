"""Replicas under load and faults, then an audit of what clients were told: `make chaos`."""
