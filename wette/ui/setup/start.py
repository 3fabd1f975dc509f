"""Starts a game from a lineup."""

from dataclasses import replace

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.table import Seat, Table
from wette.formats.meta import with_meta
from wette.formats.settings import Lineup
from wette.ui.state.deck_choice import chosen_deck, own_key
from wette.ui.state.effects import KeepStorage
from wette.ui.state.model import Model, Step
from wette.ui.words.seats import default_name


def game_for(lineup: Lineup, decks: tuple[Deck, ...], started: str) -> Game:
    """Returns a new game with the lineup's seats and options, begun at the time `started`.

    `decks` are the player's own decks. A blank name gets its default, and two sets apply only to
    two seats.
    """
    deck = chosen_deck(lineup.deck, decks)
    seats = tuple(
        Seat(" ".join(player.name.split()) or default_name(player), player.colour, player.bot)
        for player in lineup.places
    )
    rules = lineup.rules if len(seats) == 2 else replace(lineup.rules, sets=1)
    return with_meta(
        Game(Table(seats, deck.cards, rules, lineup.first)),
        started=started,
        deck=lineup.deck if lineup.deck == own_key(deck) else None,
        dice="real" if lineup.real_dice else None,
        coach=[seat for seat, player in enumerate(lineup.places) if player.coach] or None,
        own_cards=lineup.card_holders or None,
        match=[] if lineup.match else None,
    )


def begin(model: Model, game: Game) -> Step:
    """Puts a game on the table, closes all pages, and asks the browser to preserve its storage."""
    return Step(replace(model.with_game(game), pages=(), notice=None), (KeepStorage(),))
