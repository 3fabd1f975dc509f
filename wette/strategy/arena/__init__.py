"""Plays games between programs, for `wette.simulate` and `wette arena`. The app never imports it.

`simulation` plays one game, and `contest` many, in processes from `workers`. `entrants` loads
the players by name, and `standings` sums up the results.
"""
