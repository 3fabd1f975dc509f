"""One screen a file. They draw from a `Scene` and never see the game."""
