"""Notices: messages at the top of the screen that block nothing."""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.formats.text import MAX_BYTES, MEGABYTE
from wette.ui.state.controls import Control, Go, MenuAction, PageName


@dataclass(frozen=True)
class Notice:
    """A non-blocking message at the top of the screen: its `text`, and its button if it has one."""

    text: Phrase
    button_label: Phrase | None = None  # None for a notice without a button
    control: Control = Control(MenuAction.EXPORT)  # what the button does


# The notices for a write that storage has refused, by what would be lost.
GAME_UNSAVED = Notice(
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
GAMES_UNSAVED = Notice(
    Phrase("This browser cannot save. Make a backup, or your games may be lost."),
    Phrase("History"),
    Control(Go.PAGE, PageName.HISTORY),
)
# The notices for a history that is full, blocked or silent.
GAMES_WAIT = Notice(
    Phrase("The history is full or does not answer. Your finished games wait until it takes them.")
)
NOT_CHANGED = Notice(Phrase("The history was not changed: it is full, blocked or does not answer."))
UNCONFIRMED = Notice(
    Phrase("The history does not answer. Reload the page to see whether it was changed.")
)
# The notices for a restore that did not go straight through.
NOT_RESTORED = Notice(
    Phrase("Nothing was restored: the storage is full, blocked or does not answer.")
)
RESTORE_DROPPED = Notice(Phrase("The restore did not finish, so nothing was changed."))
RESTORE_COMPLETED = Notice(Phrase("The backup has been restored."))
# The notice over this phone's own game, after its hand in another game was left.
HAND_ASIDE = Notice(
    Phrase("Your hand is still in play."), Phrase("Back to it"), Control(Go.PAGE, PageName.HAND)
)
# The notice for a change that would make the own decks too large to store.
NO_ROOM = Notice(
    Phrase(
        "Your decks may take up {limit} MB in all, so there is no room. Delete one first.",
        limit=MAX_BYTES // MEGABYTE,
    )
)


def unreadable_notice(cause: Phrase) -> Notice:
    """Returns the notice that saved data could not be parsed for `cause`, with an Export button."""
    text = Phrase("Something saved here could not be read and was set aside: {cause}", cause=cause)
    return Notice(text, Phrase("Export"), Control(MenuAction.EXPORT_UNREADABLE))
