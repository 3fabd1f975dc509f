"""From a line-up to a game on the table."""

from dataclasses import replace

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.table import Seat, Table
from wette.formats.meta import with_meta
from wette.formats.settings import Lineup
from wette.ui.setup.own_cards import holders
from wette.ui.state.deck_choice import chosen_deck, own_key
from wette.ui.state.effects import KeepStorage
from wette.ui.state.model import Model, Step
from wette.ui.words.seats import default_name


def game_for(lineup: Lineup, decks: tuple[Deck, ...], started: str) -> Game:
    deck = chosen_deck(lineup.deck, decks)
    seats = tuple(
        Seat(" ".join(place.name.split()) or default_name(place), place.colour, place.bot)
        for place in lineup.places
    )
    rules = lineup.rules if len(seats) == 2 else replace(lineup.rules, sets=1)
    return with_meta(
        Game(Table(seats, deck.cards, rules, lineup.first)),
        started=started,
        deck=lineup.deck if lineup.deck == own_key(deck) else None,
        dice="real" if lineup.real_dice else None,
        coach=[seat for seat, place in enumerate(lineup.places) if place.coach] or None,
        own_cards=holders(lineup) or None,
        match=[] if lineup.match else None,
    )


def begin(model: Model, game: Game) -> Step:
    return Step(replace(model.with_game(game), pages=(), notice=None), (KeepStorage(),))
