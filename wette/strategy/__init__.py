"""Odds, computer players, the coach, the review and the arena. None of these names is public.

Two words recur. The thrower *chases* a card by steering the dice to meet it, and *spoils* an
opponent's hidden card by steering them to miss it.

Each module builds on those above it:

    slicing        runs long computations in short steps, and caches their results
    steering       finds the best dice to hold, by dynamic programming
    odds           gives the exact chance of one goal
    indexed_deck   gives the chances of all cards at once, under one way of steering
    heuristics     ranks cards by rules of thumb
    expert/        solves a round, and adapts to the opponents' habits
    players        defines the seven levels
    opponents/     predicts the other seats for the coach, a person by their moves so far
    evaluation     evaluates every legal move, for `coach` and `review/`
    arena/         plays whole games between programs
"""
