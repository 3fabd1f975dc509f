"""Pieces of screens that more than one feature uses."""
