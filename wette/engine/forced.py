"""Bets that leave no choice. Records keep them as moves, so `Game.play` does not make them."""

from wette.engine.game import Game
from wette.engine.moves import Bet


def with_forced_bets(game: Game) -> Game:
    """A last card plays itself."""
    view = game.view(None)
    for seat in view.waiting:
        hand = view.hand(seat)
        if len(hand) == game.table.rules.sets:
            game = game.play(Bet(seat, tuple(card.id for card in hand)))
    return game
