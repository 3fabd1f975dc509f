"""Places away from the table. They are downloaded once the game is playable."""
