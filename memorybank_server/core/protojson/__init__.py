"""Messages to and from the JSON form of the REST API."""
