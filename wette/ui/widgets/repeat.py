"""The button that has a screen reader repeat how the game stands."""

import htpy as h
from htpy import Node

from wette.ui.i18n import tr


def repeat_button() -> Node:
    """Draws the unseen button at which static/dom/announcer.js announces the frame's `recap`.

    A screen reader's cursor and the shortcut reach it. Tab skips it, since its focus cannot show.
    """
    return h.button(".unseen", type="button", data_repeat=True, aria_keyshortcuts="A", tabindex=-1)[
        tr("Repeat the dice, the scores and what is at stake")
    ]
