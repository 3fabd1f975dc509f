"""One command a file, each with a `register(commands)` that adds its parser."""
