"""Opponents for measuring the expert: `wette arena expert tests.strategy.sparring:bluffer`.

They share the expert's code for odds and steering, but not its hand values, solvers or habits.
"""

from tests.strategy.sparring.equilibrium import bluffer
from tests.strategy.sparring.held_out import gambler, spoiler, stalker

__all__ = ["bluffer", "gambler", "spoiler", "stalker"]
