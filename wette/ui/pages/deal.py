"""The page that deals own cards: a link and its QR code for each seat that holds them."""

import re
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node
from markupsafe import Markup

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.hands import hand_fragment, hand_of
from wette.formats.meta import card_holders
from wette.ui.art.marks import icon, token
from wette.ui.art.qr_code import qr_code
from wette.ui.i18n import tr
from wette.ui.pages.printing import PrintPage
from wette.ui.pages.share import SendAction, SendingPage, link_field, send_buttons
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control, Html
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, sr_only
from wette.ui.widgets.layouts import dialog_layout, page_layout
from wette.ui.words.seats import seat_name

# An address that means "this device", and so leads nowhere on another phone.
_LOOPBACK = re.compile(r"https?://(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])[:/]")
_SERVE = "wette serve --host"


class DealAction(Action):
    """The actions on the page whose QR codes send each player's cards to their phone."""

    ENLARGE = "single-out"  # shows one code alone; the value is its seat
    PRINT = "print-cards"  # opens the page that prints the cards instead
    DONE = "dealt"  # returns to the table


@dataclass(frozen=True)
class DealPage(SendingPage):
    """The page with the QR codes that turn the players' phones into their hands in `game`."""

    game: Game
    # The seat whose code is shown alone in a dialog, as a camera might scan the wrong one.
    enlarged: int | None = None

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a tap that enlarges a QR code, sends its link, or opens the print page.

        Returns the changed page, or a `Step` with the next model if another page opens.
        """
        if isinstance(tap.action, SendAction):
            return self.with_job(tap.value_as(Job))
        match DealAction(tap.action):
            case DealAction.ENLARGE:
                return replace(self, enlarged=tap.value_as(int))
            case DealAction.PRINT:
                table = self.game.table
                colours = frozenset(table.seats[seat].colour for seat in card_holders(self.game))
                page = PrintPage(Deck("", table.deck), colours, table.rules.sets)
                return Step(model.with_page(page))
            case DealAction.DONE:
                return Step(model.without_page())

    def back(self) -> Page | None:
        return None if self.enlarged is None else DealPage(self.game)

    def draw(self, model: Model) -> Frame:
        """Draws a QR code for each player who holds cards off this device, and any enlarged one."""
        tickets = (self._ticket(model, seat) for seat in card_holders(self.game))
        offline_advice = tr(
            "No signal? A phone that has opened Wette before finds "
            "“This phone as a hand” in its menu, under “More”."
        )
        html = page_layout(
            "deal",
            tr("Hand out the cards"),
            h.p[tr("Everyone scans their own code, and their phone becomes their hand.")],
            tip(_address_warning(model.device.address), "globe", "bad"),
            h.ul(class_=["tickets", {"aside": self.enlarged is not None}])[tickets],
            h.div(".panel.stack")[
                tip(offline_advice),
                tip(tr("No phone? Printed cards or those from the box do just as well."), "cards"),
                button(tr("Print the cards"), Control(DealAction.PRINT), "print"),
            ],
            h.div(".bar")[button(tr("Done"), Control(DealAction.DONE), "check", "main")],
        )
        dialog = Html() if self.enlarged is None else self._dialog(model, self.enlarged)
        return Frame(Screen.DEAL, html, dialog=dialog, announcement=self.status_text())

    def _link(self, model: Model, seat: int) -> str:
        return f"{model.device.address}#{hand_fragment(hand_of(self.game, seat))}"

    def _title(self, seat: int) -> str:
        return tr("Cards for {name}", name=seat_name(self.game.table, seat))

    def _ticket(self, model: Model, seat: int) -> Node:
        """Draws the name and QR code of the player at index `seat`. A tap enlarges the code."""
        link, colour = self._link(model, seat), self.game.table.seats[seat].colour
        control = Control(DealAction.ENLARGE, seat)
        name = h.span(aria_hidden="true")[seat_name(self.game.table, seat)]
        return h.li[
            control.element(h.a, ".ticket", href=link, data_hand=str(seat), data_colour=colour)[
                h.b[token(colour), name, sr_only(self._title(seat)), icon("share")],
                qr_code(link) or h.span(".no-code")[_too_large(), " ", h.u[tr("Send the link")]],
            ]
        ]

    def _dialog(self, model: Model, seat: int) -> Html:
        """Draws the dialog with the QR code of one seat's cards, and buttons to send its link."""
        link = self._link(model, seat)
        code = qr_code(link) or tip(_too_large())
        buttons = h.div(".pair")[send_buttons(link, model.device.can_share, name=str(seat))]
        return dialog_layout(self._title(seat), code, buttons, self.status_tip(), link_field(link))


def _too_large() -> str:
    return tr("This deck is too large for a code that a phone can scan.")


def _address_warning(address: str) -> str:
    """Returns advice if other phones cannot open the app's address, and otherwise ""."""
    if not address:
        return tr(
            "This copy of Wette is a file, which other phones cannot reach. Open Wette on each "
            "phone, and choose “This phone as a hand” in its menu, under “More”, or paste its "
            "link into “Open a file or link”."
        )
    if _LOOPBACK.match(address):
        advice = tr(
            "Other phones cannot reach this address. Start Wette with “{command}” and play at "
            "the network address that it prints.",
            command=_SERVE,
        )
        before, command, after = advice.partition(_SERVE)
        return Markup('{}<span class="command">{}</span>{}').format(before, command, after)
    return ""
