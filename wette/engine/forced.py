"""Plays the bets that leave no choice."""

from wette.engine.game import Game


def with_forced_bets(game: Game) -> Game:
    """Returns the game after the seats yet to bet have done so, if they have no choice.

    That happens when the hands are down to their last card. All hands are the same size, so either
    every seat has a choice or none has. `Game.play` does not make these bets by itself, because a
    record lists them like any other move.
    """
    for seat in game.view(None).waiting:
        bet, *others = game.view(seat).legal_moves()
        if others:
            break
        game = game.play(bet)
    return game
