"""The animals at the top of a card. They act out its goal, so any deck gets its own cast."""

from collections.abc import Sequence

from wette.engine.dice import DICE
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.art.pen import outlined, placed

_GROUND = 61
_AVERAGE_TOTAL = 17.5
_HERDS = {2: "rabbit", 3: "pig", 4: "chick"}
# By the number of animals: their scale, and where each stands, the back row first.
_CROWDS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (1.1, ((52, 0),)),
    2: (0.84, ((39, 0), (69, 0))),
    3: (0.8, ((51, -15), (29, 0), (72, 0))),
    4: (0.66, ((42, -13), (65, -13), (23, 0), (81, 0))),
    5: (0.6, ((41, -15), (63, -15), (30, 1), (52, 1), (74, 1))),
}


def scene(goal: Goal) -> str:
    match goal:
        case Joker():
            return outlined(placed("sly", 22, 3.5, 0.5), 2.6)
        case Groups(sizes):
            return outlined(_herds(sorted(sizes)), 1.6)
        case Run(length):
            return outlined(_ducks(max(1, min(length, DICE))), 1.9)
        case Total(low, high):
            return outlined(_weighed(low, high), 1.3)
        case Only():
            return outlined(placed("cat", 52, _GROUND, 1.15), 1.3)
        case Show():
            return outlined(placed("owl", 52, _GROUND, 1.15), 1.3)


def _herds(sizes: Sequence[int]) -> str:
    """One kind of animal for each group. Several groups that need every die share a house."""
    animals: list[str] = []
    for size in sizes:
        kind = _HERDS.get(size, "frog")
        animals += ["frog" if kind in animals else kind] * min(size, DICE)
    animals = animals[:DICE] or ["frog"]
    scale, places = _CROWDS[len(animals)]
    house = placed("house", 52, _GROUND, 0.97) if len(sizes) > 1 and sum(sizes) >= DICE else ""
    return house + "".join(
        placed(animal, x, _GROUND + y, scale)
        for animal, (x, y) in zip(animals, places, strict=True)
    )


def _ducks(count: int) -> str:
    """Ducks in a row, each larger than the last."""
    scales = [
        0.3 + (0.4 if count == DICE else 0.52) * (place + 1) / count for place in range(count)
    ]
    spacing = min(36, 83 / sum(scales))
    x, ducks = 48 - spacing * sum(scales) / 2, []
    for scale in scales:
        ducks.append(placed("duck", x + spacing * scale / 2, _GROUND - 2, scale))
        x += spacing * scale
    return (placed("rainbow", 50, _GROUND + 2) if count == DICE else "") + "".join(ducks[::-1])


def _weighed(low: int, high: int) -> str:
    """A mouse for small totals, an elephant for large ones, a frog for those between."""
    if high < _AVERAGE_TOTAL:
        return placed("mouse", 51, _GROUND, 1)
    if low > _AVERAGE_TOTAL:
        return placed("elephant", 56, _GROUND - 1, 1.25)
    return placed("frog", 52, _GROUND, 1.15)
