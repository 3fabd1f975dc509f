"""Shows a player what they have missed, on the screens that show a computer player's moves.

That is always the other's steering in the last settled round, and its reveal. So the link alone
says where to begin.
"""

from dataclasses import replace

from wette.engine.dice import POSITIONS
from wette.engine.game import Game, replay_moves, split_latest_round
from wette.engine.moves import Reroll
from wette.engine.view import Phase
from wette.formats.link_games import LinkGame
from wette.ui.play.moves import make_move, show_final_scores
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import Pause
from wette.ui.state.live_game import live
from wette.ui.state.model import Model, Step
from wette.ui.state.selection import Animation, Watching

_MOVES_BEFORE_STEERING = 3  # a throw and two bets


def first_missed(link_game: LinkGame) -> Game | None:
    """Returns the game as it was before the moves that its player has yet to watch, if any."""
    game = link_game.game
    if not (link_game.has_news and game.settled and game.settled[-1].active != link_game.seat):
        return None
    earlier, last_round = split_latest_round(game.before_this_round())
    return replay_moves(game, (*earlier, *last_round[:_MOVES_BEFORE_STEERING]))


def pause(stage: Model) -> Pause | None:
    """Returns the wait before the next step. The round's result waits for a tap instead."""
    if stage.game is None or stage.game.phase is not Phase.STEER:
        return None
    has_plan = isinstance(stage.selection, Watching)
    return Pause(live(stage.game).moment, "plan" if has_plan else "dice", 1.8)


def next_step(stage: Model, game: Game) -> Step:
    """Moves the `stage`, which shows an earlier moment of `game`, on by one step."""
    shown = stage.game
    assert shown is not None
    if shown.phase is Phase.OVER:
        return show_final_scores(stage, shown)
    if shown.phase is Phase.THROW:
        return Step(stage.after_move(game, None, Animation(tuple(POSITIONS))), (Sound("dice"),))
    move, *later = game.moves[len(shown.moves) :]
    if not isinstance(stage.selection, Watching):
        return Step(replace(stage, selection=Watching(move), animation=Animation()))
    if isinstance(move, Reroll):
        return make_move(stage, shown.play(move), later[0])
    return make_move(stage, shown, move)
