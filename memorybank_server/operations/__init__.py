"""The google.longrunning store."""
