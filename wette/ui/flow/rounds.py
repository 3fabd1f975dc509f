"""What people do in a round. A control counts only on the screen that offers it."""

from dataclasses import replace
from typing import Any

from wette.engine.dice import FACES, POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.view import Phase
from wette.ui.effects import Sound
from wette.ui.flow.moves import make
from wette.ui.flow.values import number_in
from wette.ui.match import rematch
from wette.ui.messages import Input
from wette.ui.model import Model, Step
from wette.ui.notes import noted
from wette.ui.scene import Scene
from wette.ui.turn import Turn


def at_table(model: Model, game: Game, scene: Scene, tap: Input) -> Step:
    turn, phase = model.turn, game.phase
    match scene.screen, tap.action:
        case "throw" | "result", "throw" if phase is Phase.THROW:
            return Step(replace(model, turn=Turn(throwing=True)))
        case "curtain", "open":
            return _turned(model, opened=True, tumbling=())
        case "hand", "card":
            return _turned(model, Sound("pick"), picked=_picked(scene, tap.value))
        case "hand", "confirm" if len(turn.picked) == game.table.rules.sets:
            assert scene.chooser is not None
            return make(model, game, Bet(scene.chooser, turn.picked))
        case "steer", "die" if (
            phase is Phase.STEER and (die := number_in(tap.value, POSITIONS)) is not None
        ):
            return _turned(model, Sound("hold"), held=turn.held ^ {die}, tumbling=())
        case "steer", "reroll" if phase is Phase.STEER and turn.held != set(POSITIONS):
            if scene.real_dice:  # It can be taken back until its faces are confirmed.
                return _turned(model, throwing=True)
            return make(model, game, Reroll(scene.thrown))
        case "steer", "stand" if phase is Phase.STEER:
            return make(model, game, Stand())
        case "hand" | "steer", "hint" if scene.coached:
            return _turned(model, wants_hint=True)
        case "enter", _:
            return _enter_dice(model, game, scene, tap)
        case "result", "finish" if phase is Phase.OVER:
            return Step(replace(model, game=noted(game, screen=None), turn=Turn()), (Sound("win"),))
        case "final", "rematch":
            return Step(replace(model, game=rematch(game, tap.time), turn=Turn()))
        case "final", "new-game":
            return Step(replace(model, game=noted(game, screen="setup"), turn=Turn()))
    return Step(model)


def _turned(model: Model, *sounds: Sound, **changes: Any) -> Step:
    return Step(replace(model, turn=replace(model.turn, **changes)), sounds)


def _picked(scene: Scene, card_id: str) -> tuple[str, ...]:
    """A stack goes through one, both and none. A card too many pushes out the oldest."""
    assert scene.chooser is not None
    picked = scene.turn.picked
    copies = sum(card.id == card_id for card in scene.view.hand(scene.chooser))
    if picked.count(card_id) == copies:
        return tuple(other for other in picked if other != card_id)
    others = [other for other in picked if other != card_id]
    return (*others, *[card_id] * (picked.count(card_id) + 1))[-scene.table.rules.sets :]


def _enter_dice(model: Model, game: Game, scene: Scene, tap: Input) -> Step:
    """Real dice: faces fill the thrown places in turn, and any place can be chosen again."""
    faces, cursor = list(scene.entered), model.turn.cursor
    match tap.action:
        case "face" if (face := number_in(tap.value, FACES)) is not None:
            faces[cursor] = face
            cursor = faces.index(0) if 0 in faces else cursor
            return _turned(model, Sound("hold"), faces=tuple(faces), cursor=cursor)
        case "slot" if (slot := number_in(tap.value, range(len(faces)))) is not None:
            return _turned(model, cursor=slot)
        case "enter" if all(faces):
            if game.phase is Phase.STEER:
                game = game.play(Reroll(scene.thrown))
            return make(model, game, Throw(tuple(faces)))
    return Step(model)
