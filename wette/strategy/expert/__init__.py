"""The strongest computer player."""
