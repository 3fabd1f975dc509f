"""Five six-sided dice."""

Dice = tuple[int, ...]
Positions = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
POSITIONS = range(DICE)
REROLLS = 2


def landed(dice: Dice, positions: Positions, faces: Dice) -> Dice:
    """The dice after those at `positions` came up as `faces`."""
    thrown = dict(zip(positions, faces, strict=True))
    return tuple(thrown.get(position, face) for position, face in enumerate(dice))
