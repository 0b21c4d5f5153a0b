"""The labelled examples behind the probes, and the program that fits them."""
