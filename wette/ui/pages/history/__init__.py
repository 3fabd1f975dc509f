"""Finished games, their statistics, and the backup."""
