"""Opponents for the expert's strength table: `wette arena expert tests.strategy.sparring:bluffer`.

They share the odds tables with the expert, and none of its prices, solver or habits.
"""

from tests.strategy.sparring.equilibrium import bluffer
from tests.strategy.sparring.unseen import gambler, spoiler, stalker

__all__ = ["bluffer", "gambler", "spoiler", "stalker"]
