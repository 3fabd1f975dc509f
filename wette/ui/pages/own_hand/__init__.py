"""This phone as one player's hand. Like cardboard, it has no connection to the table."""
