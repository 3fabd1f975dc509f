"""Plays games between programs, for `wette.simulate` and the commands. The app never imports it.

`simulation` plays one game, and `contest` many, in processes from `workers`. `entrants` loads
the players by name, `referee` reports their faults, and `standings` sums up the results.
"""
