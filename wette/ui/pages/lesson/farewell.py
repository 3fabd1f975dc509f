"""The end of the lesson, with the one thing that it could not show: passing the device."""

import htpy as h

from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.play.screens.final import confetti, prize
from wette.ui.state.actions import Go
from wette.ui.widgets.controls import acts, button


def draw(view: View) -> str:
    mine, theirs = view.scores
    return str(
        h.main("#farewell.final.farewell", data_colour="red")[
            confetti(),
            h.div(".cheer")[
                prize(),
                h.h1(tabindex="-1")[tr("You win, {mine} to {theirs}!", mine=mine, theirs=theirs)],
            ],
            h.div(".places-won")[
                h.p(".panel")[
                    tr(
                        "A real game has ten cards. With friends, pass the device round, "
                        "so that each can bet in secret. Have fun!"
                    )
                ]
            ],
            h.div(".bar")[button(tr("Let’s play"), acts(Go.BACK), "play", "main")],
        ]
    )
