"""Windows in Postgres: queuing them, claiming them, and committing what they yield."""
