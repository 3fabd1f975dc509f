"""Plays one game to its end between programs: computer players, or a user's own functions."""

import inspect
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from wette.engine.cards import Card
from wette.engine.errors import IllegalMove, WetteError, excerpt
from wette.engine.game import Game
from wette.engine.moves import Bet, parse_move
from wette.engine.view import Phase, View
from wette.formats.arguments import DrawnSeed, argument_error
from wette.games import throw
from wette.strategy.players import Bot, bot

Player = Callable[[View], object]  # returns a move, its notation, or the cards to bet or their ids


class IllegalPlayerMove(IllegalMove):
    """An illegal move that a player returned, as opposed to one that it raised while thinking."""


def make_players(game: Game, players: Sequence[object], seed: int) -> list[Player]:
    """Returns, for each seat of the game, a function from that seat's view to its move.

    Each of `players` is a level's name, an object with `choose`, or such a function already. `seed`
    is for the computer players that have no seed of their own. Raises WetteError for a wrong
    argument.
    """
    if len(players) != (seats := len(game.table.seats)):
        raise WetteError(
            "this game has {seats} seats and needs as many players, not {count}",
            seats=seats,
            count=len(players),
        )
    seeds = random.Random(seed)
    return [_make_player(player, seeds.getrandbits(64)) for player in players]


def play_to_end(game: Game, players: Sequence[Player], seed: int) -> Game:
    """Returns the game at its end. `players` has a function from a view to a move for each seat."""
    while game.phase is not Phase.OVER:
        game = play_next(game, dict(enumerate(players)), seed)
    return game


def play_next(game: Game, players: Mapping[int, Player], seed: int) -> Game:
    """Returns the game after one more move: a throw, or the decision of a player by their seat.

    Each throw is seeded by `seed`, its round and its number within the round, so that different
    players can be compared on the same dice.
    """
    view = game.view(None)
    if (seat := view.next_to_decide) is None:
        return throw(game, random.Random(repr((seed, len(view.settled), len(view.rolls)))))
    return _play_answer(game, seat, players[seat](game.view(seat)))


def _make_player(player: object, seed: int) -> Player:
    """Returns a function from a view to a move, or raises WetteError.

    `player` is a level's name, an object with `choose`, or such a function already. `seed` is for a
    computer player that has no seed of its own.
    """
    if isinstance(player, str):
        player = bot(player, seed)
    if isinstance(player, Bot) and isinstance(player.seed, DrawnSeed):
        player = replace(player, seed=seed)
    choose = getattr(player, "choose", player)
    if isinstance(player, type) or not callable(choose):
        raise argument_error(
            "player", "a level, a function of the view or an object with “choose”", player
        )
    if not _takes_a_view(choose):
        raise WetteError("a player must be a function of the view, with that one argument")
    return choose


def _takes_a_view(choose: Player) -> bool:
    """Tells whether `choose` can be called with one argument. An unknown signature passes."""
    try:
        inspect.signature(choose).bind(None)
    except TypeError:
        return False
    except ValueError:
        pass  # A built-in function may have no signature to inspect.
    return True


def _play_answer(game: Game, seat: int, answer: object) -> Game:
    """Returns the game after the move that the player in `seat` has returned as its `answer`.

    Raises IllegalPlayerMove with the seat, the move and the cause.
    """
    notation = _notation(game, seat, answer)
    try:
        move = parse_move(notation)
        if isinstance(move, Bet) and move.seat != seat:
            raise IllegalMove("seat {seat} may bet only for itself", seat=seat)
        return game.play(move)
    except IllegalMove as error:
        raise IllegalPlayerMove(
            "seat {seat} made the illegal move “{move}”: {cause}",
            seat=seat,
            move=excerpt(notation),
            cause=error.phrase,
        ) from None


def _notation(game: Game, seat: int, answer: object) -> str:
    """Returns a player's answer in the notation of moves. Cards or their ids become a bet.

    A card's id may be any word, even "stand", but a bet's own notation has three words or more.
    """
    match answer:
        case Card():
            return f"bet {seat} {answer.id}"
        case [*cards] if all(isinstance(card, Card | str) for card in cards):
            ids = (card.id if isinstance(card, Card) else str(card) for card in cards)
            return " ".join([f"bet {seat}", *ids])
        case str() if game.phase is Phase.BET and 0 < len(words := answer.lower().split()) < 3:
            is_id = any(card.id == words[0] for card in game.table.deck)
            if is_id or words[0] not in ("throw", "bet", "reroll", "stand"):
                return f"bet {seat} {answer}"
    return str(answer)
