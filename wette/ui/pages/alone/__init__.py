"""Playing alone: the ladder of rivals, and the game of the day."""
