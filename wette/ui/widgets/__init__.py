"""Pieces that two features share."""
