"""Renders the model as a frame, by dispatching to the feature whose screen is showing."""

from dataclasses import replace

from wette.formats.daily import is_first_try
from wette.formats.identity import with_names
from wette.formats.matches import match_games
from wette.ui.i18n import in_language
from wette.ui.menu import draw as menu
from wette.ui.menu import rules
from wette.ui.play import draw as play
from wette.ui.play.scene_builder import scene_of
from wette.ui.setup import dialogs, screen
from wette.ui.setup.waiting import daily_row, waiting_rows
from wette.ui.state.controls import Html, render
from wette.ui.state.deck_choice import chosen_deck
from wette.ui.state.dialogs import CardDialog, Dialog, FixedDialog, PlayerDialog, SeatDialog
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model
from wette.ui.state.saving import GAME
from wette.ui.state.scene import Scene
from wette.ui.widgets.layouts import notice_banner


def draw(model: Model) -> Frame:
    """Returns the frame for a model: the crash screen, the top page, the game or the set-up."""
    with in_language(model.language):
        if model.crashed:
            return Frame(Screen.CRASH, menu.draw_crash(model.game is not None))
        frame = model.pages[-1].draw(model) if model.pages else _table_frame(model)
        if model.notice:
            frame = replace(frame, html=render(notice_banner(model.notice), frame.html))
        return frame


def _table_frame(model: Model) -> Frame:
    """Draws the game, or the set-up screen if there is none, with any open dialog."""
    scene = scene_of(model)
    dialog = _dialog(model, scene, model.dialog) if model.dialog else Html()
    if scene:
        return replace(play.draw(scene), dialog=dialog)
    waiting = [waiting_rows(model), daily_row(model)]
    setup = screen.draw(model.lineup, model.people, model.decks, waiting)
    return Frame(Screen.SETUP, setup, dialog=dialog)


def _dialog(model: Model, scene: Scene | None, dialog: Dialog) -> Html:
    """Draws a dialog over the game's `scene`, or over the set-up screen if that is None."""
    lineup = model.lineup
    match dialog:
        case FixedDialog.MENU:
            return menu.draw_menu(
                model.settings,
                model.device,
                scene.view if scene else None,
                waiting_rows(model),
                has_unreadable=bool(model.unreadable),
                is_unsaved=GAME in model.unsaved,
            )
        case FixedDialog.MORE:
            return menu.draw_more(model.device.download)
        case FixedDialog.RULES if scene:
            return rules.draw(scene.table.deck, scene.table.rules)
        case FixedDialog.RULES:
            return rules.draw(chosen_deck(lineup.deck, model.decks).cards, lineup.rules)
        case FixedDialog.ABANDON:
            games = match_games(with_names(model.game)) if model.game else ()
            return menu.draw_abandon(games, is_first_try(model.game))
        case FixedDialog.HOUSE_RULES:
            return dialogs.draw_house_rules(lineup, model.decks)
        case FixedDialog.OWN_CARDS:
            return dialogs.draw_own_cards(lineup)
        case SeatDialog(seat):  # Another tab may have removed the seat.
            return (
                dialogs.draw_seat(lineup, model.people, seat)
                if seat < len(lineup.seats)
                else Html()
            )
        case FixedDialog.LOG | PlayerDialog() | CardDialog():
            return play.draw_dialog(scene, dialog) if scene else Html()
