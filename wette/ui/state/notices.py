"""A line at the top of the screen that tells something and blocks nothing."""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.formats.text import MAX_BYTES, MEGABYTE
from wette.ui.state.actions import MenuAction


@dataclass(frozen=True)
class Notice:
    """`offer` is the label of a button, and `action` what it does."""

    text: Phrase
    offer: Phrase | None = None
    action: MenuAction = MenuAction.EXPORT
    file: tuple[str, str] | None = None  # its name and text


UNSAVED = Notice(
    Phrase("This browser cannot save, so the game may be lost when the page closes."),
    Phrase("Export"),
)
DECKS_UNSAVED = Notice(
    Phrase(
        "This browser cannot save, so the change to your decks may be lost when the page closes."
    )
)
SETTINGS_UNSAVED = Notice(
    Phrase(
        "This browser cannot save, so your settings and names may last only until the page closes."
    )
)
OTHER_UNSAVED = Notice(
    Phrase("This browser cannot save, so this may be lost when the page closes.")
)
NO_ROOM = Notice(
    Phrase(
        "Your decks may take up {limit} MB in all, so there is no room. Delete one first.",
        limit=MAX_BYTES // MEGABYTE,
    )
)


def unreadable(cause: Phrase) -> Notice:
    text = Phrase("Something saved here could not be read and was set aside: {cause}", cause=cause)
    return Notice(text, Phrase("Export"), MenuAction.EXPORT_UNREADABLE)


def ready_to_save(name: str, text: str) -> Notice:
    """For a file that was ready too long after its tap to open the share sheet."""
    label = Phrase("Save as a file")
    return Notice(Phrase("The file is ready."), label, MenuAction.SAVE_READY, (name, text))
