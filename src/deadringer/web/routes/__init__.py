"""The HTTP handlers, a file for each topic."""
