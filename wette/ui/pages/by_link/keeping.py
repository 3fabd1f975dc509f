"""Stores a game by link in the model, and hands it to the history when it ends."""

from dataclasses import replace

from wette.engine.game import Game
from wette.formats.identity import STRANGER, person_ids
from wette.formats.link_games import LinkGame, find_game, with_first
from wette.formats.meta import seat_faces, with_meta
from wette.formats.records import dumps_readable
from wette.formats.settings import LineupSeat
from wette.formats.turns import seat_due
from wette.ui.seating import put_in_seat, with_current_names
from wette.ui.state.lineup_people import store_people
from wette.ui.state.model import Model


def keep(model: Model, link_game: LinkGame) -> Model:
    """Returns the model with this game stored. An ending that is new here waits for the history."""
    known, waiting = find_game(model.link_games, link_game.id), model.waiting
    if link_game.is_over and not (known and known.game.moves == link_game.game.moves):
        waiting = (*waiting, dumps_readable(link_game.game))
    return replace(model, link_games=with_first(model.link_games, link_game), waiting=waiting)


def as_received(model: Model, game: Game, known: LinkGame) -> LinkGame:
    """Returns a link's game with the seat and the people of a `known` one."""
    game = with_current_names(with_meta(game, people=person_ids(known.game)), model.people)
    is_mine = seat_due(game) == known.seat
    return LinkGame(game, known.seat, known.has_moved, has_news=is_mine, is_sent=not is_mine)


def take_seat(model: Model, game: Game, seat: int, name: str, nonce: str) -> tuple[Model, LinkGame]:
    """Stores a game with the person of this name in `seat`, as the one who plays on this device."""
    player = LineupSeat(name, game.table.seats[seat].colour, face=seat_faces(game)[seat] or "")
    people, (person,) = store_people([player], model.people, nonce)
    assert person is not None
    game = put_in_seat(with_meta(game, people=[STRANGER, STRANGER]), seat, person)
    model = replace(model, people=people)
    # Whoever takes the seat that the link is not for has said who they are, so it is no guess.
    link_game = as_received(model, game, LinkGame(game, seat, has_moved=seat != seat_due(game)))
    return keep(model, link_game), link_game


def leave(model: Model) -> Model:
    """Closes all pages, which shows the game in progress on the table or else the first screen."""
    ending = model.ending if model.is_playing or model.ending == "result" else "setup"
    return replace(model, pages=(), dialog=None, ending=ending)
