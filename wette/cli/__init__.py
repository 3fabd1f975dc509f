"""The `wette` command. Internal."""
