"""Bets that leave no choice. Records keep them as moves, so `Game.play` does not make them."""

from wette.engine.game import Game


def with_forced_bets(game: Game) -> Game:
    """A last card plays itself. All hands are of one size, so all seats have a choice or none."""
    for seat in game.view(None).waiting:
        bet, *others = game.view(seat).legal_moves()
        if others:
            break
        game = game.play(bet)
    return game
