"""Draws the model's open dialog, by dispatching to the feature that it belongs to."""

from wette.formats.daily import is_first_try
from wette.formats.identity import with_names
from wette.formats.matches import match_games
from wette.ui.menu import rules
from wette.ui.menu.draw import draw_abandon, draw_menu, draw_more
from wette.ui.play import draw as play
from wette.ui.setup import dialogs
from wette.ui.setup.waiting import waiting_rows
from wette.ui.state.controls import Html
from wette.ui.state.deck_choice import chosen_deck
from wette.ui.state.dialogs import CardDialog, FixedDialog, PlayerDialog, SeatDialog
from wette.ui.state.model import Model
from wette.ui.state.saving import GAME
from wette.ui.state.scene import Scene


def draw_dialog(model: Model, scene: Scene | None) -> Html:
    """Draws any dialog over the game's `scene`, or over the set-up screen if that is None."""
    dialog, lineup = model.dialog, model.lineup
    match dialog:
        case None:
            return Html()
        case FixedDialog.MENU:
            return draw_menu(
                model.settings,
                model.device,
                scene.view if scene else None,
                waiting_rows(model) if scene else None,
                has_unreadable=bool(model.unreadable),
                is_unsaved=GAME in model.unsaved,
            )
        case FixedDialog.MORE:
            return draw_more(model.device.download)
        case FixedDialog.RULES if scene:
            return rules.draw(scene.table.deck, scene.table.rules)
        case FixedDialog.RULES:
            return rules.draw(chosen_deck(lineup.deck, model.decks).cards, lineup.rules)
        case FixedDialog.ABANDON:
            games = match_games(with_names(model.game)) if model.game else ()
            return draw_abandon(games, is_first_try(model.game))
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
