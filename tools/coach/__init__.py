"""Fits the coach's model of people to simulated games. Needs the extra `fit`.

    python -m tools.coach.habits       rewrites wette/strategy/opponents/habits.json
    python -m tools.coach.correction   rewrites correction.json, which rests on those habits

Both take their inputs from the coach's own code, but restate its formulas in JAX, to get gradients.
So a change to one of those formulas belongs here too. After a new fit of the habits, raise
`_VERSION` in wette/strategy/expert/memory.py, since stored evidence names a habit by its index.
"""
