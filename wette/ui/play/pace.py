"""What happens without a tap: dice land, computer players move, the coach works."""

from dataclasses import replace

from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.throwing import dice_due
from wette.engine.view import Phase
from wette.formats.daily import fixed_seed, fixed_throw
from wette.formats.meta import daily_date
from wette.ui.play.moves import ask_for_throw, beat_seconds, make_move
from wette.ui.play.stage import scene_of
from wette.ui.play.thinking import Coach, Think
from wette.ui.state.frame import PlayScreen
from wette.ui.state.jobs import Job, Pause, Roll
from wette.ui.state.live_game import LiveGame, live
from wette.ui.state.messages import Done
from wette.ui.state.model import Model, Step
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Coaching, Throwing, Watching


def job(model: Model) -> Job | None:
    """Returns the one thing that the game is waiting for, unless that is a person."""
    game, scene = model.game, scene_of(model)
    if game is None or scene is None or scene.screen in (PlayScreen.SHOW, PlayScreen.ENTER):
        return None
    playing = live(game)
    if scene.view.phase is Phase.RETHROW or isinstance(model.selection, Throwing):
        return Roll(playing.moment, dice_due(scene.view))
    if model.dialog or not model.visible:
        return None
    return _computer_job(playing, scene) or _coach_job(model, playing, scene)


def _computer_job(playing: LiveGame, scene: Scene) -> Job | None:
    game, view = playing.game, scene.view
    levels = [seat.bot for seat in game.table.seats]
    for seat in view.waiting:
        if (level := levels[seat]) is not None:
            return Think(level, playing.view(seat), fixed_seed(game))
    if (level := levels[view.active]) is None:
        return None
    if view.phase is Phase.STEER:
        if not isinstance(scene.selection, Watching):
            return Pause(playing.moment, "dice", 1.4)
        if scene.plan:
            return Pause(playing.moment, "plan", 1.3)
        return Think(level, playing.view(view.active), fixed_seed(game))
    if scene.screen is PlayScreen.THROW:  # Own cards are dealt first, in people's own time.
        return None if scene.holders else Pause(playing.moment, "throw", 1.2)
    # People read a result in their own time. With nobody playing, it moves on by itself.
    if view.phase is Phase.THROW and None not in levels:
        cards = len(view.settled[-1].outcomes)
        return Pause(playing.moment, "throw", 3 + cards * beat_seconds(cards))
    return None


def _coach_job(model: Model, playing: LiveGame, scene: Scene) -> Job | None:
    if not scene.has_coach:
        return None
    coaching = model.coaching
    if coaching and coaching.language == model.language and (coaching.hint or not model.wants_hint):
        return None
    return Coach(playing.view(scene.turn), model.language, model.wants_hint)


def finish(model: Model, done: Done) -> Step:
    """Applies the result of the job that `job` asked for."""
    game, selection = model.game, model.selection
    assert game is not None
    match done.job, done.result:
        case Roll(), Throw() as throw:
            day = daily_date(game)
            return make_move(model, game, fixed_throw(day, live(game).view()) if day else throw)
        case Think(), Bet() as bet if game.play(bet).phase is Phase.BET:
            # A person may be choosing at this moment, and keeps their selection.
            model = replace(model, game=game.play(bet))
        case Think(), Bet() as bet:
            after, effects = make_move(model, game, bet)
            return Step(
                replace(after, animation=model.animation), effects
            )  # Dice may still tumble.
        case Think(), Reroll() | Stand() as plan:
            model = model.after_move(game, Watching(plan))
        case Pause(reason="plan"), _ if isinstance(selection, Watching) and selection.plan:
            return make_move(model, game, selection.plan)
        case Pause(reason="dice"), _:
            model = replace(model, selection=Watching())
        case Pause(reason="throw"), _:
            model = ask_for_throw(model, game)
        case Coach(), Coaching() as coaching:
            model = replace(model, coaching=coaching)
    return Step(model)
