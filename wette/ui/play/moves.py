"""Making a move at the table: the game goes on, the turn starts afresh, and it sounds."""

from dataclasses import replace

from wette.engine.dice import POSITIONS
from wette.engine.forced import with_forced_bets
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw
from wette.ui.state.effects import Sound
from wette.ui.state.meta import has_real_dice
from wette.ui.state.model import Model, Step
from wette.ui.state.selection import blank_selection

# In step with --tumble and --beat-length in the styles.
TUMBLE_SECONDS, BEAT_SECONDS = 0.8, 0.8


def make(model: Model, game: Game, move: Move) -> Step:
    after = with_forced_bets(game.play(move))
    selection = replace(blank_selection(after.view(None)), opened=model.settings.quick_pass)
    sounds: list[Sound] = []
    if isinstance(move, Throw) and not has_real_dice(game):
        rerolls = game.view(None).rerolls
        selection = replace(selection, tumbling=rerolls[-1] if rerolls else tuple(POSITIONS))
        sounds.append(Sound("dice"))
    if isinstance(move, Bet):
        sounds.append(Sound("place"))
    if len(after.settled) > len(game.settled):
        lead = TUMBLE_SECONDS if selection.tumbling else 0
        cards = len(after.settled[-1].outcomes)
        sounds += [Sound("flip", lead + beat * BEAT_SECONDS) for beat in range(cards)]
        sounds.append(Sound("score", lead + cards * BEAT_SECONDS))
    return Step(replace(model, game=after, selection=selection, ending="result"), tuple(sounds))
