"""From a conversation to checked changes, whichever model advises. No database here."""
