"""Opponents for measuring the expert: `wette arena expert tests.strategy.sparring:bluffer`.

They share the expert's code for odds and steering, but not its hand values, solvers or habits.
Those of `family` are for measuring the coach and the family deck.
"""

from tests.strategy.sparring.equilibrium import bluffer
from tests.strategy.sparring.family import child as child
from tests.strategy.sparring.family import fitter as fitter
from tests.strategy.sparring.family import thrifty as thrifty
from tests.strategy.sparring.held_out import gambler, spoiler, stalker

__all__ = ["bluffer", "gambler", "spoiler", "stalker"]
