"""HTTP/JSON: the same methods as over gRPC, at the routes that their descriptors name."""
