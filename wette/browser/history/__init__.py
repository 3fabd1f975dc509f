"""The database of finished games, and what reads it."""
