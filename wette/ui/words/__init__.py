"""Turns the game's values into names and sentences, in the current language."""
