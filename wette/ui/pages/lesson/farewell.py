"""The end of the lesson, with the one thing that it could not show: passing the device."""

import htpy as h

from wette.engine.view import View
from wette.ui.i18n import tr
from wette.ui.pages.lesson.pictures import FOX, YOU, Played, speech
from wette.ui.play.screens.final import confetti, prize
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control, Html, render
from wette.ui.widgets.controls import button


def words(view: View) -> tuple[str, str]:
    mine, theirs = view.scores
    return (
        tr("You win, {mine} to {theirs}!", mine=mine, theirs=theirs),
        tr("With friends, pass the device round. No peeking!"),
    )


def draw(view: View) -> Html:
    cheer, advice = words(view)
    passing = (Played(YOU), "next", Played(FOX))
    return render(
        h.main("#farewell.final.farewell", data_colour="red")[
            confetti(),
            h.div(".cheer")[prize(), h.h1(tabindex="-1")[cheer]],
            h.div(".places-won")[h.p(".panel")[speech(advice, passing, view.table)]],
            h.div(".bar")[button(tr("Let’s play"), Control(Go.BACK), "play", "main")],
        ]
    )
