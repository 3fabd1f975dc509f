"""What the coach has worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wette.engine.dice import Positions


@dataclass(frozen=True)
class Coaching:
    """What the coach has to say about one view. It is worded once, and not at every tap."""

    language: str
    assumption: str = ""
    chances: Mapping[str, str] = field(default_factory=dict)
    holds: Mapping[frozenset[int], str] = field(default_factory=dict)
    hint: str = ""
    hinted_cards: tuple[str, ...] = ()
    hinted_dice: Positions = ()
