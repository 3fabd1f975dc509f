"""Performers that a first round does not need. Importing this package registers them."""
