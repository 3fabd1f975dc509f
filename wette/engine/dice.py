"""The five six-sided dice that are thrown in each round."""

Dice = tuple[int, ...]  # The face that each die shows.
Positions = tuple[int, ...]  # Indexes into `Dice`, from 0 to 4.

DICE = 5
FACES = range(1, 7)
POSITIONS = range(DICE)
REROLLS = 2  # How often the thrower may re-roll in one round.


def replace_faces(dice: Dice, positions: Positions, faces: Dice) -> Dice:
    """Returns `dice` with the dice at `positions` replaced by `faces`, in that order."""
    thrown = dict(zip(positions, faces, strict=True))
    return tuple(thrown.get(position, face) for position, face in enumerate(dice))
