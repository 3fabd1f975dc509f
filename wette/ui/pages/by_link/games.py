"""The page that lists this device's games by link, with whose turn it is in each."""

from dataclasses import dataclass

import htpy as h

from wette.ui.i18n import tr
from wette.ui.pages.shared.widgets import tip
from wette.ui.setup.waiting import link_game_row
from wette.ui.state.controls import Control, Go
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import page_layout


@dataclass(frozen=True)
class LinkGamesPage(Page):
    """The list: first the games that need the player, then those that wait, then finished ones."""

    def update(self, model: Model, tap: Tap) -> Page:
        return self  # Every control here leads to another page.

    def draw(self, model: Model) -> Frame:
        games = sorted(model.link_games, key=lambda one: (not one.needs_player, one.is_over))
        advice = tr("A game moves on here when you open the link that the other player sends.")
        about = tr("Play with someone who is far away, a turn at a time.")
        html = page_layout(
            "link-games",
            tr("Games by link"),
            h.div(".panel.stack")[
                (link_game_row(one, model.people) for one in games),
                tip(advice if games else about),
                button(tr("New game by link"), Control(Go.BY_LINK), "plus", "main"),
            ],
        )
        return Frame(Screen.LINK_GAMES, html)
