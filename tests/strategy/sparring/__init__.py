"""Opponents for measuring the expert: `wette arena expert tests.strategy.sparring:bluffer`.

They share the expert's code for odds and steering, but not its hand values, solvers or habits.
Those of `family` are for measuring the coach and the family deck. All other modules of people are
for the coach, which is fitted to all but the `villagers` and the `relatives`.
"""

from tests.strategy.sparring.equilibrium import bluffer
from tests.strategy.sparring.family import child as child
from tests.strategy.sparring.family import fitter as fitter
from tests.strategy.sparring.family import thrifty as thrifty
from tests.strategy.sparring.guests import godmother as godmother
from tests.strategy.sparring.guests import neighbour as neighbour
from tests.strategy.sparring.guests import nephew as nephew
from tests.strategy.sparring.held_out import gambler, spoiler, stalker
from tests.strategy.sparring.neighbours import aunt as aunt
from tests.strategy.sparring.neighbours import schoolchild as schoolchild
from tests.strategy.sparring.neighbours import uncle as uncle
from tests.strategy.sparring.visitors import grandparent as grandparent
from tests.strategy.sparring.visitors import parent as parent
from tests.strategy.sparring.visitors import teenager as teenager

__all__ = ["bluffer", "gambler", "spoiler", "stalker"]
