"""One drawing of the page, ready for the browser."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Frame:
    """`moment` names what the player is facing. When it changes, focus moves to the heading
    and a stray second tap is ignored. `news` is read out whenever it changes.
    """

    screen: str
    html: str
    moment: str = ""
    seat: int | None = None
    dialog: str = ""
    news: str = ""
