"""The tables that hold a scope's data. Erasing a scope and deleting a bank empty them all."""

SCOPE_TABLES = (
    "queue",
    "windows",
    "events",
    "streams",
    "session_events",
    "sessions",
    "shared_states",
    "request_keys",
    "operations",
    "changes",
    "revisions",
    "memories",
    "scopes",
)
