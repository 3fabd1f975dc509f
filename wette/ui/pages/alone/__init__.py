"""The pages for playing alone against a computer player: the rivals, and the game of the day."""
