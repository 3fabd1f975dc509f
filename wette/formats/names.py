"""When two names are one player."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from wette.engine.table import COLOURS, Seat


def player_key(name: str) -> str:
    """The same for `Mia`, `mia ` and `MIA`, in any script and however it was typed."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    # Keyboards slip in marks of direction and the like, which nobody sees.
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    # Turkish has two letters i, and upper case does not say which one was meant.
    plain = visible.replace("i\u0307", "i").replace("ı", "i").replace("\ufe0f", "")
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def player_keys(seats: Sequence[Seat]) -> list[str]:
    """A different key for each seat. A colour stands in for a missing name.

    Namesakes are numbered, people first and then by colour, so changing seats changes nothing.
    """
    keys: dict[Seat, str] = {}
    bearers: Counter[str] = Counter()
    for seat in sorted(seats, key=lambda seat: (bool(seat.bot), COLOURS.index(seat.colour))):
        key = player_key(seat.name) or seat.colour
        bearers[key] += 1
        # No name's key has a capital, so nobody can be called this.
        keys[seat] = key if bearers[key] == 1 else f"{key} No. {bearers[key]}"
    return [keys[seat] for seat in seats]
