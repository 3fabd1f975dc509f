"""Stores a game by link in the model, and hands it to the history when it ends."""

from dataclasses import replace

from wette.formats.link_games import LinkGame, find_game, with_first
from wette.formats.records import dumps_readable
from wette.ui.state.model import Model


def keep(model: Model, link_game: LinkGame) -> Model:
    """Returns the model with this game stored. An ending that is new here waits for the history."""
    known, waiting = find_game(model.link_games, link_game.id), model.waiting
    if link_game.is_over and not (known and known.game.moves == link_game.game.moves):
        waiting = (*waiting, dumps_readable(link_game.game))
    return replace(model, link_games=with_first(model.link_games, link_game), waiting=waiting)


def leave(model: Model) -> Model:
    """Closes all pages, which shows the game in progress on the table or else the first screen."""
    ending = model.ending if model.is_playing or model.ending == "result" else "setup"
    return replace(model, pages=(), dialog=None, ending=ending)
