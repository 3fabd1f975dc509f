"""The hands to hand out: a link for each seat that holds its own cards."""

from dataclasses import dataclass

import htpy as h

from wette.formats.hands import hand_fragment, hand_of
from wette.ui.i18n import tr
from wette.ui.state.frame import Frame
from wette.ui.state.messages import Input
from wette.ui.state.model import Model, Page
from wette.ui.state.screens import Screen
from wette.ui.widgets.sheet import page_layout
from wette.ui.words.seats import seat_name


@dataclass(frozen=True)
class Deal(Page):
    def update(self, model: Model, tap: Input) -> Page:
        return self

    def draw(self, model: Model) -> Frame:
        game = model.game
        assert game is not None
        links = (
            h.a(
                href=f"{model.device.address}#{hand_fragment(hand_of(game, seat))}",
                target="_blank",
                data_hand=str(seat),
            )[seat_name(game.table, seat)]
            for seat in range(len(game.table.seats))
            if isinstance(seats := game.meta.get("own_cards"), list) and seat in seats
        )
        return Frame(Screen.DEAL, page_layout("deal", tr("Hand out the cards"), links))
