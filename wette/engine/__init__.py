"""The rules: no input or output, no randomness. Internal; `wette` names what is public."""
