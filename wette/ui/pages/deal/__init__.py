"""The hands to hand out: a link and its QR code for each seat that holds its own cards."""

import re
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.hands import hand_fragment, hand_of
from wette.formats.meta import card_holders
from wette.ui.art.marks import icon, token
from wette.ui.i18n import tr
from wette.ui.pages.deal.code import qr_code
from wette.ui.pages.decks.printing import Printing
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.parts import tip
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control, Html
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout, page_layout
from wette.ui.words.seats import seat_name

_THIS_DEVICE = re.compile(r"https?://(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])[:/]")


class DealAction(Action):
    SINGLE_OUT = "single-out"
    SEND = "send-link"
    COPY = "copy-link"
    PRINT = "print-cards"


@dataclass(frozen=True)
class Deal(Page):
    game: Game
    single: int | None = None  # A camera that sees several codes may take the wrong one.
    outcome: bool | None = None  # of the last try to copy or send that seat's link

    def update(self, model: Model, tap: Tap) -> Page | Step:
        match DealAction(tap.action):
            case DealAction.SINGLE_OUT:
                return replace(self, single=tap.value_as(int))
            case DealAction.SEND:
                return self.asking(ShareText(self._link(model, tap.value_as(int))))
            case DealAction.COPY:
                return self.asking(CopyText(self._link(model, tap.value_as(int))))
            case DealAction.PRINT:
                table = self.game.table
                colours = frozenset(table.seats[seat].colour for seat in card_holders(self.game))
                return Step(model.with_page(Printing(Deck("", table.deck), colours)))

    def answered(self, model: Model, done: Done) -> Page:
        # The share sheet speaks for itself.
        silent = self.single is None or (done.result and isinstance(done.job, ShareText))
        return replace(self, outcome=None if silent else bool(done.result))

    def back(self) -> Page | None:
        return None if self.single is None else Deal(self.game)

    def draw(self, model: Model) -> Frame:
        html = page_layout(
            "deal",
            tr("Hand out the cards"),
            h.p[tr("Everyone scans their own code, and their phone becomes their hand.")],
            _out_of_reach(model.device.address),
            h.ul(class_=["tickets", {"aside": self.single is not None}])[
                (self._ticket(model, seat) for seat in card_holders(self.game))
            ],
            h.div(".panel.stack")[
                tip(
                    tr(
                        "No signal? A phone that has opened Wette before finds "
                        "“This phone as a hand” in its menu."
                    )
                ),
                tip(tr("No phone? Printed cards or those from the box do just as well."), "cards"),
                button(tr("Print the cards"), Control(DealAction.PRINT), "print"),
            ],
        )
        news = {
            True: tr("The link is copied. Paste it into a message."),
            False: tr("That did not work here. Select the link and copy it yourself."),
            None: "",
        }[self.outcome]
        dialog = Html() if self.single is None else self._singled_out(model, self.single, news)
        return Frame(Screen.DEAL, html, dialog=dialog, announcement=news)

    def _link(self, model: Model, seat: int) -> str:
        return f"{model.device.address}#{hand_fragment(hand_of(self.game, seat))}"

    def _title(self, seat: int) -> str:
        return tr("Cards for {name}", name=seat_name(self.game.table, seat))

    def _ticket(self, model: Model, seat: int) -> Node:
        link, colour = self._link(model, seat), self.game.table.seats[seat].colour
        return h.li[
            Control(DealAction.SINGLE_OUT, seat).element(
                h.a,
                ".ticket",
                href=link,
                data_hand=str(seat),
                data_colour=colour,
            )[
                h.b[token(colour), h.span[self._title(seat)], icon("share")],
                qr_code(link) or h.span(".no-code")[_too_large(), " ", h.u[tr("Send the link")]],
            ]
        ]

    def _singled_out(self, model: Model, seat: int, news: str) -> Html:
        link = self._link(model, seat)
        return dialog_layout(
            self._title(seat),
            qr_code(link) or tip(_too_large()),
            h.div(".pair")[
                model.device.can_share
                and button(tr("Send the link"), Control(DealAction.SEND, seat), "share"),
                button(tr("Copy the link"), Control(DealAction.COPY, seat), "copy"),
            ],
            news and tip(news, *(("check", "good") if self.outcome else ("cross", "bad"))),
            h.input(".link-text", readonly=True, value=link, aria_label=tr("The link")),
        )


def _too_large() -> str:
    return tr("This deck is too large for a code that a phone can scan.")


def _out_of_reach(address: str) -> Node:
    if not address:
        advice = tr(
            "This copy of Wette is a file, which other phones cannot reach. Open Wette on each "
            "phone, and choose “This phone as a hand” in its menu or paste its link into "
            "“Open a file or link”."
        )
    elif _THIS_DEVICE.match(address):
        advice = tr(
            "Other phones cannot reach this address. Start Wette with “{command}” and play at "
            "the network address that it prints.",
            command="wette serve --host",
        )
    else:
        return None
    return tip(advice, "globe", "bad")
