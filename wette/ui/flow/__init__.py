"""What each control does, a file for each part of the game."""
