"""The animals at the top of a card. They are chosen by its goal, so any deck gets pictures."""

from collections.abc import Sequence

from wette.engine.dice import DICE
from wette.ui.art.svg import use_drawing, with_outline

# The y coordinate on which the animals stand, on a card of 100 by 140 units.
_GROUND = 61
_AVERAGE_TOTAL = 17.5
# The animal for a group of equal dice, by the group's size.
_HERDS = {2: "rabbit", 3: "pig", 4: "chick"}
# For each number of animals: their scale, and each one's x and offset in y, back row first.
_CROWDS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (1.1, ((52, 0),)),
    2: (0.84, ((39, 0), (69, 0))),
    3: (0.8, ((51, -15), (29, 0), (72, 0))),
    4: (0.66, ((42, -13), (65, -13), (23, 0), (81, 0))),
    5: (0.6, ((41, -15), (63, -15), (30, 1), (52, 1), (74, 1))),
}


def fox() -> str:
    return with_outline(use_drawing("sly", 22, 3.5, 0.5), 2.6)


def one_animal(animal: str) -> str:
    return with_outline(use_drawing(animal, 52, _GROUND, 1.15), 1.3)


def herds(sizes: Sequence[int]) -> str:
    """Returns SVG animals for a goal of groups of equal dice, whose `sizes` are given.

    Each die is one animal, and each group a different kind. Several groups that together need all
    five dice, as in a full house, stand in front of a house.
    """
    animals: list[str] = []
    for size in sizes:
        kind = _HERDS.get(size, "frog")
        animals += ["frog" if kind in animals else kind] * min(size, DICE)
    animals = animals[:DICE] or ["frog"]
    scale, spots = _CROWDS[len(animals)]
    house = use_drawing("house", 52, _GROUND, 0.97) if len(sizes) > 1 and sum(sizes) >= DICE else ""
    herd = "".join(
        use_drawing(animal, x, _GROUND + y, scale)
        for animal, (x, y) in zip(animals, spots, strict=True)
    )
    return with_outline(house + herd, 1.6)


def ducks(count: int) -> str:
    """Returns SVG of `count` ducks in a row, each larger than the last. Five get a rainbow."""
    scales = [
        0.3 + (0.4 if count == DICE else 0.52) * (index + 1) / count for index in range(count)
    ]
    spacing = min(36, 83 / sum(scales))
    x, row = 48 - spacing * sum(scales) / 2, []
    for scale in scales:
        row.append(use_drawing("duck", x + spacing * scale / 2, _GROUND - 2, scale))
        x += spacing * scale
    rainbow = use_drawing("rainbow", 50, _GROUND + 2) if count == DICE else ""
    return with_outline(rainbow + "".join(row[::-1]), 1.9)


def animal_for_total(low: int, high: int) -> str:
    """Returns an SVG animal for a goal of a dice sum from `low` to `high`.

    It is a mouse if all those sums are below average, an elephant if above, and otherwise a frog.
    """
    if high < _AVERAGE_TOTAL:
        return with_outline(use_drawing("mouse", 51, _GROUND, 1), 1.3)
    if low > _AVERAGE_TOTAL:
        return with_outline(use_drawing("elephant", 56, _GROUND - 1, 1.25), 1.3)
    return one_animal("frog")
