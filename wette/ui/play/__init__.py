"""Playing a game: its controls, its moves and its screens."""
