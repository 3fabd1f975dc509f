"""The rules of the game, as immutable values and pure functions.

The engine does no input or output and has no randomness of its own. It is internal: only what
`wette.__all__` lists is public.
"""
