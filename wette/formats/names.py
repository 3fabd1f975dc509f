"""Decides which names belong to the same player, for statistics across games."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from wette.engine.table import COLOURS, Seat


def player_key(name: str) -> str:
    """Returns a name normalised so that `Mia`, `mia ` and `MIA` are equal, in any script."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    # Keyboards insert invisible format characters, such as marks of writing direction.
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    # Turkish has a dotted and a dotless i, and a capital I may stand for either. U+FE0F only
    # selects how an emoji is drawn.
    plain = visible.replace("i\u0307", "i").replace("ı", "i").replace("\ufe0f", "")
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def player_keys(seats: Sequence[Seat]) -> list[str]:
    """Returns a `player_key` for each seat of one game, no two of them equal.

    A seat without a name uses its colour. Seats with the same name are numbered, people before
    computer players and then by colour, so that the keys do not depend on the seating order.
    """
    keys: dict[Seat, str] = {}
    counts: Counter[str] = Counter()
    for seat in sorted(seats, key=lambda seat: (bool(seat.bot), COLOURS.index(seat.colour))):
        key = player_key(seat.name) or seat.colour
        counts[key] += 1
        # The capital in "No." rules out a clash with a real name, whose key is in lower case.
        keys[seat] = key if counts[key] == 1 else f"{key} No. {counts[key]}"
    return [keys[seat] for seat in seats]
