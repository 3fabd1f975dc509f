"""Fits the coach's model of people to simulated games. Needs the extra `fit`.

    python -m tools.coach.habits       rewrites wette/strategy/opponents/habits.json
    python -m tools.coach.correction   rewrites correction.json, which rests on those habits

Both see a game through the coach's own code, so what is fitted is what runs.
"""
