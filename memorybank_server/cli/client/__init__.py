"""The commands that call a server over gRPC. They import nothing of the server that is heavy."""
