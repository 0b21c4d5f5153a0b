"""Event streams: ingestion, triggers and sealing."""
