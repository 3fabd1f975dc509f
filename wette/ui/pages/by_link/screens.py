"""What a game by link adds to the game's own screens: the link to send, other buttons, a menu."""

import re
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.table import Table
from wette.formats.link_games import LinkGame
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.menu.dialogs import draw_dialog
from wette.ui.menu.draw import draw_menu
from wette.ui.pages.share import SendAction, link_field, send_buttons
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.widgets import tip
from wette.ui.play import draw as play
from wette.ui.play.screens.table import table
from wette.ui.state.controls import Action, Control, Go, Html, MenuAction
from wette.ui.state.device import Device
from wette.ui.state.dialogs import FixedDialog
from wette.ui.state.frame import Frame, PlayScreen, Screen
from wette.ui.state.model import Model
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.people import player_badge
from wette.ui.widgets.rows import link_games_row, row_button
from wette.ui.words.seats import seat_name

# A host that only this device or its home network knows: loopback, a private range or a local name.
_NEARBY = re.compile(
    r"https?://([^/.:]+|[^/:]+\.(localhost|local|lan|internal|home\.arpa|fritz\.box)"
    r"|(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+|\[(::1?|f[cde][^]]*)\])(:\d+)?/"
)


class TurnAction(Action):
    """The actions that a game by link has besides those of any game."""

    GO_ON = "go-on"  # leads through the greeting, and through what the player has missed
    REVIEW = "review-game"
    REMATCH = "rematch"
    LEAVE = "new-game"
    GIVE_UP = "give-up"
    OTHER_SEAT = "other-seat"  # says that this device has taken its player for the other one


@dataclass(frozen=True)
class Parcel:
    """The link that goes to the other player, and how sending it has gone."""

    link: str
    device: Device
    is_sent: bool
    status: str  # the sentence that reports the last try, or ""
    has_failed: bool  # The browser refused that try, so the player has to copy the link by hand.

    @property
    def control(self) -> Control:
        """What a tap on the link does: it opens the share sheet, or else copies the link."""
        if self.device.can_share:
            return Control(SendAction.SEND, ShareText(self.link), name="link")
        return Control(SendAction.COPY, CopyText(self.link), name="link")


def address_warning(address: str) -> Node:
    """Draws a warning if someone in another town cannot open the app's address."""
    if address and not _NEARBY.match(address):
        return None
    warning = tr(
        "Someone far away cannot reach this copy of Wette. Use one that is on the web, or let "
        "them paste each link into “Open a file or link” in their own."
    )
    return tip(warning, "globe", "bad")


def i_am(table: Table, seat: int) -> str:
    """Returns the label of the control by which a player claims this seat."""
    return tr("I am {name}", name=seat_name(table, seat))


def draw(
    model: Model, scene: Scene, link_game: LinkGame, parcel: Parcel, is_catching_up: bool
) -> Frame:
    """Draws a scene of a game by link, with any open dialog."""
    if is_catching_up:
        look = "main" if scene.screen is PlayScreen.RESULT else "plain"
        go_on = Control(TurnAction.GO_ON, key="T", quick=look == "plain")
        frame = play.draw(replace(scene, bar=button(tr("Go on"), go_on, "next", look)))
    elif scene.screen is PlayScreen.FINAL:
        frame = _final(scene, link_game, parcel)
    elif scene.screen is PlayScreen.CURTAIN and link_game.is_for_other:
        frame = _send(scene, parcel)
    else:
        frame = play.draw(scene)
    return replace(frame, dialog=_dialog(model, scene, link_game))


def _send(scene: Scene, parcel: Parcel) -> Frame:
    """Draws the screen that stands where the device would be passed. It shows no bet's cards."""
    seat = scene.acting_seat
    name = seat_name(scene.table, seat)
    if parcel.is_sent and not parcel.status:  # A link that was just copied is still to be pasted.
        prompt = tr("Waiting for {name}", name=name)
        advice = tr("Open the link that comes back. You can close this page.")
    else:
        prompt = tr("Send this link to {name}", name=name)
        advice = tr("{name} plays, and sends a link back.", name=name)
    leaving = Control(TurnAction.LEAVE, key="D")
    letter = h.div(".letter.panel")[
        player_badge(scene.table.seats[seat], scene.faces.get(seat, "")),
        h.div[
            parcel.control.element(h.a, href=parcel.link, data_turn=True, hidden=parcel.has_failed)[
                icon("share"), h.span[parcel.link]
            ],
            parcel.has_failed and link_field(parcel.link),
            h.p[parcel.status or advice],
        ],
    ]
    if parcel.is_sent:
        again = replace(parcel.control, name="")
        label = tr("Send again") if parcel.device.can_share else tr("Copy again")
        bar: Node = [button(label, again), button(tr("Done"), leaving, "check", "main")]
    else:
        bar = send_buttons(parcel.link, parcel.device.can_share, "main")[::-1]
    html = table(scene, prompt=prompt, stage=h.div(".posting")[letter], bar=bar)
    recap = play.draw(scene).recap
    return Frame(Screen.SEND, html, seat=seat, announcement=parcel.status, recap=recap)


def _final(scene: Scene, link_game: LinkGame, parcel: Parcel) -> Frame:
    """Draws the final scores. Sending them is the main button until the last player has done it."""
    is_owed = link_game.needs_player
    label = tr("Send the result") if parcel.device.can_share else tr("Copy the result’s link")
    sending = parcel.control.element(
        h.a, ".button.main" if is_owed else ".button.quiet", href=parcel.link, data_turn=True
    )[icon("share"), h.span[label]]
    again = Control(TurnAction.REMATCH)
    afterwards = [
        button(tr("Review"), Control(TurnAction.REVIEW), "chart", "quiet"),
        button(tr("Rematch"), again, "reroll", "quiet") if is_owed else sending,
        parcel.status and h.p(".posted")[parcel.status],
        parcel.has_failed and link_field(parcel.link),
    ]
    bar = [
        button(tr("Done"), Control(TurnAction.LEAVE)),
        sending if is_owed else button(tr("Rematch"), again, look="main"),
    ]
    frame = play.draw(replace(scene, bar=bar, afterwards=afterwards))
    return replace(frame, announcement=parcel.status or frame.announcement)


def _dialog(model: Model, scene: Scene, link_game: LinkGame) -> Html:
    """Draws the open dialog. The menu and the question before giving up are this game's own."""
    name = seat_name(scene.table, 1 - link_game.seat)
    if model.dialog is FixedDialog.ABANDON:
        giving_up = button(tr("Give up"), Control(TurnAction.GIVE_UP), "flag", "danger")
        return dialog_layout(
            tr("Give up this game?"),
            h.p[tr("It leaves this device, with no winner. {name} is not told.", name=name)],
            h.div(".pair")[giving_up, button(tr("Play on"), Control(Go.BACK), "play", "main")],
        )
    if model.dialog is not FixedDialog.MENU:
        return draw_dialog(model, scene)
    if link_game.is_over:
        label, about = tr("Take it off the list"), tr("It stays in your history.")
        ending = Control(TurnAction.GIVE_UP)
    else:
        label, about = tr("Give up this game"), tr("Against {name}", name=name)
        ending = Control(MenuAction.ASK_ABANDON)
    claim, mixed_up = i_am(scene.table, 1 - link_game.seat), tr("This device has mixed us up.")
    rows = [
        row_button(tr("Leave for now"), tr("The game is kept."), Control(TurnAction.LEAVE), "back"),
        link_games_row(),
        not link_game.is_over
        and row_button(claim, mixed_up, Control(TurnAction.OTHER_SEAT), "person"),
        row_button(label, about, ending, "flag"),
    ]
    has_unreadable = bool(model.unreadable)
    return draw_menu(model.settings, model.device, None, rows, has_unreadable, is_unsaved=False)
