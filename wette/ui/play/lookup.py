"""The dialogs that open over a round, and what they change about a seat."""

from dataclasses import replace
from typing import Any

from wette.engine.game import Game
from wette.formats.meta import with_meta
from wette.formats.settings import typed_name
from wette.formats.tables import LEVELS
from wette.ui.play.actions import OWN_CARDS, LookupAction
from wette.ui.state.dialogs import CardDialog, LogDialog, PlayerDialog
from wette.ui.state.messages import Input
from wette.ui.state.model import Model
from wette.ui.state.scene import Scene


def update(model: Model, game: Game, scene: Scene, tap: Input) -> Model:
    cards = {card.id: card for card in scene.table.deck}
    match LookupAction(tap.action):
        case LookupAction.LOG:
            return replace(model, dialog=LogDialog())
        case LookupAction.PLAYER:
            return replace(model, dialog=PlayerDialog(int(tap.value)))
        case LookupAction.EXPLAIN:
            seat, card_id = tap.value.split()
            return replace(model, dialog=CardDialog(int(seat), cards[card_id]))
        case LookupAction.EXPLAIN_PICKED:
            return replace(model, dialog=CardDialog(scene.turn, cards[scene.selection.picked[-1]]))
        case LookupAction.COACH:
            seats = sorted(set(scene.coached) ^ {int(tap.value)})
            return replace(model, game=with_meta(game, coach=seats or None))
        case LookupAction.RENAME:
            name = typed_name(tap.text)
            return replace(model, game=_with_seat(game, int(tap.value), name=name))
        case LookupAction.RESEAT:
            return replace(model.with_game(_reseated(game, scene, tap)), dialog=model.dialog)


def _reseated(game: Game, scene: Scene, tap: Input) -> Game:
    seat, holders = int(tap.value), set(scene.holders) - {int(tap.value)}
    if tap.text == OWN_CARDS:
        holders.add(seat)
    game = _with_seat(game, seat, bot=tap.text if tap.text in LEVELS else None)
    return with_meta(game, own_cards=sorted(holders) or None)


def _with_seat(game: Game, seat: int, **changes: Any) -> Game:
    seats = list(game.table.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(game, table=replace(game.table, seats=tuple(seats)))
