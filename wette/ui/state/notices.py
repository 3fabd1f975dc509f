"""A line at the top of the screen that tells something and blocks nothing."""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.ui.state.actions import MenuAction


@dataclass(frozen=True)
class Notice:
    """`offer` is the label of a button, and `action` what it does."""

    text: Phrase
    offer: Phrase | None = None
    action: MenuAction = MenuAction.EXPORT


UNSAVED = Notice(
    Phrase("This browser cannot save, so the game is lost when the page closes."),
    Phrase("Export"),
)


def unreadable(cause: Phrase) -> Notice:
    text = Phrase("Something saved here could not be read and was set aside: {cause}", cause=cause)
    return Notice(text, Phrase("Export"), MenuAction.EXPORT_UNREADABLE)
