"""A game at the table: its moves, its pace and its screens."""
