"""Making a move at the table: the game goes on, the turn starts afresh, and it sounds."""

from dataclasses import replace

from wette.engine.dice import POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw
from wette.engine.view import Phase
from wette.ui.effects import Sound
from wette.ui.model import Model, Step
from wette.ui.notes import has_real_dice, noted
from wette.ui.turn import Turn

# In step with --tumble and --beat-length in the styles.
TUMBLE_SECONDS, BEAT_SECONDS = 0.8, 0.8


def make(model: Model, game: Game, move: Move) -> Step:
    after = with_forced_bets(game.play(move))
    if after.phase is Phase.OVER:
        after = noted(after, screen="result")
    turn = replace(fresh_turn(after), opened=model.settings.quick_pass)
    sounds: list[Sound] = []
    if isinstance(move, Throw) and not has_real_dice(game):
        rerolls = game.view(None).rerolls
        turn = replace(turn, tumbling=rerolls[-1] if rerolls else tuple(POSITIONS))
        sounds.append(Sound("dice"))
    if isinstance(move, Bet):
        sounds.append(Sound("place"))
    if len(after.settled) > len(game.settled):
        lead = TUMBLE_SECONDS if turn.tumbling else 0
        cards = len(after.settled[-1].outcomes)
        sounds += [Sound("flip", lead + beat * BEAT_SECONDS) for beat in range(cards)]
        sounds.append(Sound("score", lead + cards * BEAT_SECONDS))
    return Step(replace(model, game=after, turn=turn), tuple(sounds))


def fresh_turn(game: Game | None) -> Turn:
    """Nothing chosen and the curtain down. Dice that were kept in this round stay held."""
    rerolls = game.view(None).rerolls if game else ()
    return Turn(held=frozenset(POSITIONS) - set(rerolls[-1])) if rerolls else Turn()


def with_forced_bets(game: Game) -> Game:
    """A last card plays itself."""
    view = game.view(None)
    for seat in view.waiting:
        hand = view.hand(seat)
        if len(hand) == game.table.rules.sets:
            game = game.play(Bet(seat, tuple(card.id for card in hand)))
    return game
