"""Python raised. This screen draws nothing of the game, so it cannot fail the same way."""

import htpy as h

from wette.ui.art.marks import mascot
from wette.ui.i18n import tr
from wette.ui.state.actions import MenuAction
from wette.ui.state.controls import Control, Html, render
from wette.ui.widgets.controls import button


def draw(has_game: bool) -> Html:
    return render(
        h.main("#crash.crash")[
            mascot("think"),
            h.h1(tabindex="-1")[tr("Sorry, something went wrong")],
            has_game and h.p[tr("No confirmed move is lost.")],
            button(tr("Go on"), Control(MenuAction.RECOVER), "play", "main"),
            has_game and button(tr("Export this game"), Control(MenuAction.EXPORT), "download"),
            has_game and button(tr("Set this game aside"), Control(MenuAction.ABANDON), "flag"),
        ]
    )
