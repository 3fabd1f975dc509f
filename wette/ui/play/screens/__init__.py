"""The screens of a game. They are drawn from a `Scene`, and cannot import `Game`."""
