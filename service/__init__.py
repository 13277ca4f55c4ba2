"""The HTTP API, its pages, and the command line."""
