"""Opens a file or a link: a game, a deck or a backup."""

from wette.ui.pages.open.chooser import PICK_FILE, enter, open_file
from wette.ui.pages.open.game import is_playing

__all__ = ["PICK_FILE", "enter", "is_playing", "open_file"]
