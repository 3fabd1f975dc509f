"""The game put into words, in the language being spoken."""
