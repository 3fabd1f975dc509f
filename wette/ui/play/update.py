"""What people do in a round."""

from dataclasses import replace
from typing import Any

from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.view import Phase
from wette.formats.matches import rematch
from wette.ui.play import pace
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.moves import make
from wette.ui.play.stage import close_hand
from wette.ui.state.dialogs import CardDialog, LogDialog, PlayerDialog
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import Pause
from wette.ui.state.messages import Done, Input
from wette.ui.state.meta import with_meta
from wette.ui.state.model import Model, Step
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Selection


def update(model: Model, scene: Scene, tap: Input) -> Step:
    game, selection = model.game, model.selection
    assert game is not None
    if LookupAction.has(tap.action):
        return Step(_look_up(model, game, scene, tap))
    match PlayAction(tap.action):
        case PlayAction.THROW:
            return Step(replace(model, selection=Selection(throwing=True)))
        case PlayAction.OPEN:
            return _select(model, opened=True, tumbling=())
        case PlayAction.CARD:
            return _select(model, Sound("pick"), picked=_picked(scene, tap.value))
        case PlayAction.CONFIRM:
            return make(model, game, Bet(scene.turn, selection.picked))
        case PlayAction.DIE:
            return _select(
                model, Sound("hold"), held=selection.held ^ {int(tap.value)}, tumbling=()
            )
        case PlayAction.REROLL if scene.real_dice:  # It can be taken back until it is entered.
            return _select(model, throwing=True)
        case PlayAction.REROLL:
            return make(model, game, Reroll(scene.thrown))
        case PlayAction.STAND:
            return make(model, game, Stand())
        case PlayAction.HINT:
            return _select(model, wants_hint=True)
        case PlayAction.HURRY:
            due = pace.job(model)
            return pace.finish(model, Done(due)) if isinstance(due, Pause) else Step(model)
        case PlayAction.FACE:
            faces = list(scene.entered)
            faces[selection.cursor] = int(tap.value)
            cursor = faces.index(0) if 0 in faces else selection.cursor
            return _select(model, Sound("hold"), faces=tuple(faces), cursor=cursor)
        case PlayAction.SLOT:
            return _select(model, cursor=int(tap.value))
        case PlayAction.ENTER:
            if game.phase is Phase.STEER:
                game = game.play(Reroll(scene.thrown))
            return make(model, game, Throw(scene.entered))
        case PlayAction.FINISH:
            return Step(replace(model.with_game(game), ending="final"), (Sound("win"),))
        case PlayAction.REMATCH:
            return Step(model.with_game(rematch(game, tap.time)))
        case PlayAction.NEW_GAME:
            return Step(replace(model, ending="setup"))


def back(model: Model) -> Model:
    if model.selection.throwing:
        return replace(model, selection=Selection(held=model.selection.held))
    return close_hand(model)


def _select(model: Model, *sounds: Sound, **changes: Any) -> Step:
    return Step(replace(model, selection=replace(model.selection, **changes)), sounds)


def _picked(scene: Scene, card_id: str) -> tuple[str, ...]:
    """A stack goes through one, both and none. A card too many pushes out the oldest."""
    picked = scene.selection.picked
    copies = sum(card.id == card_id for card in scene.view.hand(scene.turn))
    others = tuple(other for other in picked if other != card_id)
    if picked.count(card_id) == copies:
        return others
    return (*others, *[card_id] * (picked.count(card_id) + 1))[-scene.table.rules.sets :]


def _look_up(model: Model, game: Game, scene: Scene, tap: Input) -> Model:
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
