"""What happens without a tap: dice land, computer players move, the coach works."""

from dataclasses import replace
from typing import cast

from wette.engine.dice import POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Reroll, Throw
from wette.engine.view import Phase
from wette.formats.daily import fixed_seed, fixed_throw
from wette.ui.play.moves import beat_seconds, make
from wette.ui.play.stage import scene_of
from wette.ui.play.thinking import Coach, Think
from wette.ui.state.coaching import Coaching
from wette.ui.state.jobs import Job, Pause, Roll
from wette.ui.state.messages import Done
from wette.ui.state.model import Model, Step
from wette.ui.state.own_cards import in_play
from wette.ui.state.scene import Scene
from wette.ui.state.screens import PlayScreen
from wette.ui.state.selection import Selection


def job(model: Model) -> Job | None:
    """The one thing that the game is waiting for, other than a person."""
    game, scene = model.game, scene_of(model)
    if game is None or scene is None or scene.screen is PlayScreen.SHOW or model.selection.mending:
        return None
    game = in_play(game)
    dice_due = game.phase is Phase.RETHROW or model.selection.throwing
    if dice_due:
        return None if scene.real_dice else Roll(game)
    if model.dialog or not model.visible:
        return None
    return _computer_job(game, scene) or _coach_job(game, scene, model.language)


def _computer_job(game: Game, scene: Scene) -> Job | None:
    view, selection, at = scene.view, scene.selection, len(game.moves)
    levels = [seat.bot for seat in game.table.seats]
    for seat in view.waiting:
        if (level := levels[seat]) is not None:
            return Think(level, game.view(seat), fixed_seed(game))
    if (level := levels[view.active]) is None:
        return None
    if view.phase is Phase.STEER:
        if not selection.watched:
            return Pause(at, "dice", 1.4)
        return (
            Pause(at, "plan", 1.3)
            if selection.plan
            else Think(level, game.view(view.active), fixed_seed(game))
        )
    if scene.screen is PlayScreen.THROW:  # Own cards are dealt first, in people's own time.
        return None if scene.holders else Pause(at, "throw", 1.2)
    # People read a result in their own time. With nobody playing, it moves on by itself.
    if view.phase is Phase.THROW and None not in levels:
        cards = len(view.settled[-1].outcomes)
        return Pause(at, "throw", 3 + cards * beat_seconds(cards))
    return None


def _coach_job(game: Game, scene: Scene, language: str) -> Job | None:
    if not scene.has_coach:
        return None
    view = scene.view if scene.screen is PlayScreen.HAND else game.view(scene.active)
    coaching, hint = scene.selection.coaching, scene.selection.wants_hint
    if coaching and coaching.language == language and (coaching.hint or not hint):
        return None
    return Coach(view, language, hint)


def finish(model: Model, done: Done) -> Step:
    game, selection, result = model.game, model.selection, done.result
    assert game is not None
    match done.job, result:
        case Roll(), Throw() as throw:
            return make(model, game, fixed_throw(in_play(game)) or throw)
        case Think(), Bet() as bet if game.play(bet).phase is Phase.BET:
            # A person may be choosing at this moment, and keeps their selection.
            return Step(replace(model, game=game.play(bet)))
        case Think(), Bet() as bet:
            step = make(model, game, bet)
            after = replace(step.model.selection, tumbling=selection.tumbling)
            return Step(replace(step.model, selection=after), step.effects)
        case Think(), _:
            thrown = result.positions if isinstance(result, Reroll) else ()
            held = frozenset(POSITIONS) - set(thrown)
            selection = replace(selection, plan=cast(Move, result), held=held, tumbling=())
        case Pause(reason="plan"), _ if selection.plan:
            return make(model, game, selection.plan)
        case Pause(reason="dice"), _:
            selection = replace(selection, watched=True)
        case Pause(reason="throw"), _:
            selection = Selection(throwing=True)
        case Coach(), Coaching() as coaching:
            selection = replace(selection, coaching=coaching)
    return Step(replace(model, selection=selection))
