"""Reads the coach's fitted numbers, which the programs in tools/coach write.

`habits.json` describes casual players. A habit's name is its index in one of the first three lists.

shown bet, hidden bet  For each habit of betting: the probability of betting any card at all, and
                       the weights of a card's `Looks`.
steering               For each habit of steering, a row for each of the `SITUATIONS`: the
                       probability of going on after one re-roll, and that of each of the `WAYS`.
kinds                  For each kind of player: its probability, and for each of those three lists,
                       that of each habit.

`correction.json` has the layers of the network in `correction.py`, each with a row for each unit.
"""

import json
import pkgutil
from functools import cache
from typing import Any


@cache
def fitted(name: str) -> Any:
    return json.loads(pkgutil.get_data("wette.strategy.opponents", f"{name}.json") or b"")
