"""The animals at the top of a card. They act out its goal, so any deck gets its own cast."""

from collections.abc import Sequence

from wette.engine.dice import DICE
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


def fox() -> str:
    return outlined(placed("sly", 22, 3.5, 0.5), 2.6)


def alone(animal: str) -> str:
    return outlined(placed(animal, 52, _GROUND, 1.15), 1.3)


def herds(sizes: Sequence[int]) -> str:
    """One kind of animal for each group. Several groups that need every die share a house."""
    animals: list[str] = []
    for size in sizes:
        kind = _HERDS.get(size, "frog")
        animals += ["frog" if kind in animals else kind] * min(size, DICE)
    animals = animals[:DICE] or ["frog"]
    scale, places = _CROWDS[len(animals)]
    house = placed("house", 52, _GROUND, 0.97) if len(sizes) > 1 and sum(sizes) >= DICE else ""
    herd = "".join(
        placed(animal, x, _GROUND + y, scale)
        for animal, (x, y) in zip(animals, places, strict=True)
    )
    return outlined(house + herd, 1.6)


def ducks(count: int) -> str:
    """Ducks in a row, each larger than the last."""
    scales = [
        0.3 + (0.4 if count == DICE else 0.52) * (place + 1) / count for place in range(count)
    ]
    spacing = min(36, 83 / sum(scales))
    x, row = 48 - spacing * sum(scales) / 2, []
    for scale in scales:
        row.append(placed("duck", x + spacing * scale / 2, _GROUND - 2, scale))
        x += spacing * scale
    rainbow = placed("rainbow", 50, _GROUND + 2) if count == DICE else ""
    return outlined(rainbow + "".join(row[::-1]), 1.9)


def weighed(low: int, high: int) -> str:
    """A mouse for small totals, an elephant for large ones, a frog for those between."""
    if high < _AVERAGE_TOTAL:
        return outlined(placed("mouse", 51, _GROUND, 1), 1.3)
    if low > _AVERAGE_TOTAL:
        return outlined(placed("elephant", 56, _GROUND - 1, 1.25), 1.3)
    return alone("frog")
