"""What happens without a tap: dice land, computer players move, the coach works."""

from dataclasses import replace
from typing import cast

from wette.engine.dice import POSITIONS, Dice
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Reroll, Throw
from wette.engine.view import Phase
from wette.ui.chores import Chore, Coach, Pause, Roll, Think
from wette.ui.flow.moves import BEAT_SECONDS, make
from wette.ui.model import Model, Step
from wette.ui.scene import Scene
from wette.ui.stage import scene_of
from wette.ui.turn import Coaching, Turn


def chore(model: Model) -> Chore | None:
    """The one thing that the page is waiting for, other than a person."""
    if model.crashed:
        return None
    if model.page:
        return model.page.chore()
    game, scene = model.game, scene_of(model)
    if game is None or scene is None:
        return None
    dice_due = game.phase is Phase.RETHROW or model.turn.throwing
    if dice_due:
        return None if scene.real_dice else Roll(len(game.moves), len(scene.thrown))
    if model.dialog or not model.visible:
        return None
    return _computer_chore(game, scene) or _coach_chore(game, scene, model.language)


def _computer_chore(game: Game, scene: Scene) -> Chore | None:
    view, turn, at = scene.view, scene.turn, len(game.moves)
    levels = [seat.bot for seat in game.table.seats]
    for seat in view.waiting:
        if (level := levels[seat]) is not None:
            return Think(level, game.view(seat))
    if (level := levels[view.active]) is None:
        return None
    if view.phase is Phase.STEER:
        if not turn.watched:
            return Pause(at, "dice", 1.4)
        return Pause(at, "plan", 1.3) if turn.plan else Think(level, game.view(view.active))
    if scene.screen == "throw":
        return Pause(at, "throw", 1.2)
    # People read a result in their own time. With nobody playing, it moves on by itself.
    if view.phase is Phase.THROW and None not in levels:
        return Pause(at, "throw", 3 + BEAT_SECONDS * len(view.settled[-1].outcomes))
    return None


def _coach_chore(game: Game, scene: Scene, language: str) -> Chore | None:
    if not scene.coached:
        return None
    view = scene.view if scene.screen == "hand" else game.view(scene.active)
    coaching, hint = scene.turn.coaching, scene.turn.wants_hint
    if coaching and coaching.language == language and (coaching.hint or not hint):
        return None
    return Coach(view, language, hint)


def finish(model: Model, game: Game, done: Chore, result: object) -> Step:
    turn = model.turn
    match done, result:
        case Roll(), _:
            return make(model, game, Throw(cast(Dice, result)))
        case Think(), Bet() as bet if game.play(bet).phase is Phase.BET:
            # A person may be choosing at this moment, and keeps their selection.
            return Step(replace(model, game=game.play(bet)))
        case Think(), Bet() as bet:
            step = make(model, game, bet)
            after = replace(step.model.turn, tumbling=turn.tumbling)
            return Step(replace(step.model, turn=after), step.effects)
        case Think(), _:
            thrown = result.positions if isinstance(result, Reroll) else ()
            held = frozenset(POSITIONS) - set(thrown)
            turn = replace(turn, plan=cast(Move, result), held=held, tumbling=())
        case Pause(reason="plan"), _ if turn.plan:
            return make(model, game, turn.plan)
        case Pause(reason="dice"), _:
            turn = replace(turn, watched=True)
        case Pause(reason="throw"), _:
            turn = Turn(throwing=True)
        case Coach(), Coaching() as coaching:
            turn = replace(turn, coaching=coaching)
    return Step(replace(model, turn=turn))
