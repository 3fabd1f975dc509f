"""Opens a file or a link: a game, a deck or a backup."""
