"""Which habits a player has, by Bayes' rule.

A game shows few bets, so evidence must carry over: whoever steers plainly is likely to bet
plainly too. A player is therefore of some *type*, which makes one habit likely in every role.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from math import prod

from wette.strategy.expert.habits import AIMLESS, BALANCED, EXPERT, PLAIN, PRICED, SHREWD, Weights

# The chance of each type before the first round. The last has no habit more likely than another.
_TYPES = {PLAIN: 0.3, BALANCED: 0.1, PRICED: 0.18, SHREWD: 0.07, AIMLESS: 0.05, None: 0.3}
# The coach would rather promise too little, until a player has shown themselves harmless.
_TYPES_IN_DEPTH = {EXPERT: 0.72, BALANCED: 0.13, PLAIN: 0.07, AIMLESS: 0.02, None: 0.06}
_TRUE_TO_TYPE = 0.8


class Role(Enum):
    SHOWN_BET = "shown bet"
    HIDDEN_BET = "hidden bet"
    STEERING = "steering"


@dataclass(frozen=True)
class Belief:
    """How well each habit explains what one player has done in each role, with a mean of 1."""

    fits: Mapping[Role, Weights] = field(default_factory=dict)

    def after(self, role: Role, likelihoods: Weights) -> "Belief":
        before = self.fits.get(role, {})
        fits = {habit: before.get(habit, 1) * value for habit, value in likelihoods.items()}
        mean = sum(fits.values()) / len(fits)
        return Belief({**self.fits, role: {habit: fit / mean for habit, fit in fits.items()}})

    def weights(self, role: Role, habits: Sequence[str]) -> Weights:
        """The chance of each habit in this role."""
        priors = dict.fromkeys(habits, 0.0)
        for kind, chance in (_TYPES_IN_DEPTH if EXPERT in habits else _TYPES).items():
            elsewhere = (fits for other, fits in self.fits.items() if other is not role)
            chance *= prod(_fit_of_type(kind, fits) for fits in elsewhere)
            loyalty = _TRUE_TO_TYPE * (kind in priors)
            for habit in habits:
                priors[habit] += chance * (loyalty * (habit == kind) + (1 - loyalty) / len(habits))
        fits = self.fits.get(role, {})
        weights = {habit: prior * fits.get(habit, 1) for habit, prior in priors.items()}
        total = sum(weights.values())
        return {habit: weight / total for habit, weight in weights.items()}


def _fit_of_type(kind: str | None, fits: Weights) -> float:
    return 1 + _TRUE_TO_TYPE * (fits.get(kind or "", 1) - 1)
