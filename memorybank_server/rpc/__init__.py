"""The API's handlers, the wrapper around every call, and the gRPC transport."""
