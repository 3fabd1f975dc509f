"""The dialogs that open over a round, and what they change about a seat."""

from dataclasses import replace
from typing import Any

from wette.engine.game import Game
from wette.formats.meta import with_meta
from wette.formats.settings import typed_name
from wette.formats.tables import LEVELS
from wette.ui.play.actions import OWN_CARDS, LookupAction
from wette.ui.state.dialogs import CardDialog, FixedDialog, PlayerDialog
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Entering, Holding


def update(model: Model, game: Game, scene: Scene, tap: Tap) -> Model:
    cards = {card.id: card for card in scene.table.deck}
    match LookupAction(tap.action):
        case LookupAction.LOG:
            return replace(model, dialog=FixedDialog.LOG)
        case LookupAction.PLAYER:
            return replace(model, dialog=PlayerDialog(tap.value_as(int)))
        case LookupAction.EXPLAIN:
            return replace(model, dialog=tap.value_as(CardDialog))
        case LookupAction.EXPLAIN_PICKED:
            return replace(model, dialog=CardDialog(scene.turn, cards[scene.picked[-1]]))
        case LookupAction.COACH:
            seats = sorted(set(scene.coached) ^ {tap.value_as(int)})
            return replace(model, game=with_meta(game, coach=seats or None))
        case LookupAction.RENAME:
            name = typed_name(tap.text)
            return replace(model, game=_with_seat(game, tap.value_as(int), name=name))
        case LookupAction.RESEAT:
            assert isinstance(model.dialog, PlayerDialog)
            return _reseat(model, game, scene, model.dialog.seat, tap.value_as(str))


def _reseat(model: Model, game: Game, scene: Scene, seat: int, player: str) -> Model:
    """Hands a seat to a level, to a person with own cards, or with "" to a person on the device."""
    holders = set(scene.holders) - {seat} | ({seat} if player == OWN_CARDS else set())
    game = _with_seat(game, seat, bot=player if player in LEVELS else None)
    game = with_meta(game, own_cards=sorted(holders) or None)
    # The thrower's held dice and entered faces do not depend on who plays another seat.
    stays = seat != scene.view.active and isinstance(model.selection, Holding | Entering)
    return model.after_move(game, model.selection if stays else None)


def _with_seat(game: Game, seat: int, **changes: Any) -> Game:
    seats = list(game.table.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(game, table=replace(game.table, seats=tuple(seats)))
