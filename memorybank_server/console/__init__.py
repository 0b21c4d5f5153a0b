"""The web console. It reaches data only through the dispatcher, with the visitor's key."""
