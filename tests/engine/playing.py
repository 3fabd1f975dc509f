"""Builds tables and games for the tests of any layer, with Hypothesis strategies for them."""

from hypothesis import settings
from hypothesis import strategies as st

from wette.engine.cards import Card
from wette.engine.game import Game
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.table import COLOURS, Rules, Seat, Table
from wette.engine.throwing import dice_due, random_throw
from wette.engine.view import Phase
from wette.formats.decks import shipped_deck

STANDARD = shipped_deck("standard").cards
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def seeded(examples):
    """Returns Hypothesis settings that try the same `examples` in every run."""
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def table_of(players=2, deck=STANDARD, first=0, names=NAMES, **rules):
    """Returns a table for this many players. Further keywords are fields of `Rules`."""
    seats = tuple(map(Seat, names[:players], COLOURS))
    return Table(seats, deck, Rules(**rules), first)


def game_after(*moves, **table):
    """Returns the game after these moves, at the table that `table_of` makes of the keywords."""
    game = Game(table_of(**table))
    for move in moves:
        game = game.play(move)
    return game


def random_move(game, generator):
    """Returns a random legal move, drawn from `generator`, a `random.Random`."""
    view = game.view(None)
    if count := dice_due(view):
        return random_throw(count, generator)
    if view.waiting:
        return random_bet(game, generator.choice(view.waiting), generator)
    # `legal_moves` would list the positions in ascending order only, but any order is legal.
    positions = tuple(generator.sample(range(5), generator.randint(0, 5)))
    return Reroll(positions) if positions else Stand()


def random_bet(game, seat, generator):
    cards = generator.sample(game.view(seat).hand(seat), game.table.rules.sets)
    return Bet(seat, tuple(card.id for card in cards))


def random_game_steps(table, generator):
    """Plays a random game, and yields it before the first move and after each move."""
    game = Game(table)
    yield game
    while game.phase is not Phase.OVER:
        game = game.play(random_move(game, generator))
        yield game


def finished_game(table, generator):
    """Returns a game played to its end with random moves."""
    *_, game = random_game_steps(table, generator)
    return game


def _one_to_five(numbers):
    return st.lists(numbers, min_size=1, max_size=5).map(tuple)


GOALS = st.one_of(
    st.just(Joker()),
    st.builds(Groups, _one_to_five(st.integers(1, 5)), st.booleans()),
    st.builds(Run, st.integers(1, 6)),
    st.builds(Total, st.integers(0, 25), st.integers(10, 35)),
    st.builds(Only, _one_to_five(st.integers(1, 6))),
    st.builds(Show, _one_to_five(st.integers(1, 6))),
)
TEXTS = st.text(st.characters(codec="utf-8"), max_size=12).map(str.strip)
ONE_OF_EACH = (Joker(), Groups((2, 2), True), Run(3), Total(9, 17), Only((1, 2, 3, 5)), Show((6,)))


@st.composite
def decks(draw):
    """Generates the cards of a deck, with any goals, points and names."""
    goals = draw(st.just(ONE_OF_EACH) | st.lists(GOALS, min_size=5, max_size=20))
    return tuple(
        Card(f"c{number}", draw(st.integers(0, 99)), goal, draw(TEXTS) or None)
        for number, goal in enumerate(goals)
    )


@st.composite
def tables(draw, players, **rules):
    """Generates a table for this many players, with any names, colours, deck and starter."""
    seats = tuple(
        Seat(draw(TEXTS), colour, draw(st.sampled_from((None, "expert"))))
        for colour in draw(st.permutations(COLOURS))[:players]
    )
    deck = draw(st.just(STANDARD) | decks())
    return Table(seats, deck, Rules(**rules), draw(st.integers(0, players - 1)))
