"""Draws the model: draw(model) gives the frame that the browser shows."""

from dataclasses import replace

from wette.formats.daily import is_first_try
from wette.formats.matches import match_games
from wette.ui.i18n import speaking
from wette.ui.menu import crash, rules
from wette.ui.menu import dialogs as menu
from wette.ui.play import draw as play
from wette.ui.play.stage import scene_of
from wette.ui.setup import house, own_cards, screen, seat
from wette.ui.state import dialogs
from wette.ui.state.controls import Html, render
from wette.ui.state.deck_choice import chosen_deck
from wette.ui.state.dialogs import FixedDialog
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model
from wette.ui.state.saving import GAME
from wette.ui.state.scene import Scene
from wette.ui.widgets.layouts import notice_line


def draw(model: Model) -> Frame:
    with speaking(model.language):
        if model.crashed:
            return Frame(Screen.CRASH, crash.draw(model.game is not None))
        frame = model.pages[-1].draw(model) if model.pages else _table(model)
        if model.notice:
            frame = replace(frame, html=render(notice_line(model.notice), frame.html))
        return frame


def _table(model: Model) -> Frame:
    scene = scene_of(model)
    dialog = _dialog(model, scene, model.dialog) if model.dialog else Html()
    if scene:
        return replace(play.draw(scene), dialog=dialog)
    return Frame(Screen.SETUP, screen.draw(model.lineup, model.decks), dialog=dialog)


def _dialog(model: Model, scene: Scene | None, dialog: dialogs.Dialog) -> Html:
    lineup = model.lineup
    match dialog:
        case FixedDialog.MENU:
            view = scene.view if scene else None
            rescue = GAME in model.unsaved
            return menu.draw_menu(
                model.settings, model.device, view, bool(model.unreadable), rescue
            )
        case FixedDialog.RULES if scene:
            return rules.draw(scene.table.deck, scene.table.rules)
        case FixedDialog.RULES:
            return rules.draw(chosen_deck(lineup.deck, model.decks).cards, lineup.rules)
        case FixedDialog.ABANDON:
            games = match_games(model.game) if model.game else ()
            return menu.draw_abandon(games, is_first_try(model.game))
        case FixedDialog.HOUSE_RULES:
            return house.draw(lineup, model.decks)
        case FixedDialog.OWN_CARDS:
            return own_cards.draw(lineup)
        case FixedDialog.BOXED_GAME:
            return own_cards.draw_box(lineup, model.decks)
        case dialogs.SeatDialog(number):  # Another tab may have removed the seat.
            return seat.draw(lineup, number) if number < len(lineup.places) else Html()
        case FixedDialog.LOG | dialogs.PlayerDialog() | dialogs.CardDialog():
            return play.draw_dialog(scene, dialog) if scene else Html()
