"""Tables and random games, for the tests of any layer."""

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
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def table_of(players=2, deck=STANDARD, first=0, names=NAMES, **rules):
    seats = tuple(map(Seat, names[:players], COLOURS))
    return Table(seats, deck, Rules(**rules), first)


def played(*moves, **table):
    game = Game(table_of(**table))
    for move in moves:
        game = game.play(move)
    return game


def random_move(game, chance):
    view = game.view(None)
    if count := dice_due(view):
        return random_throw(count, chance)
    if view.waiting:
        return random_bet(game, chance.choice(view.waiting), chance)
    # Not from `legal_moves`, which has each choice in one order only.
    positions = tuple(chance.sample(range(5), chance.randint(0, 5)))
    return Reroll(positions) if positions else Stand()


def random_bet(game, seat, chance):
    cards = chance.sample(game.view(seat).hand(seat), game.table.rules.sets)
    return Bet(seat, tuple(card.id for card in cards))


def moments(table, chance):
    """Every moment of a random game, from its start to its end."""
    game = Game(table)
    yield game
    while game.phase is not Phase.OVER:
        game = game.play(random_move(game, chance))
        yield game


def finished(table, chance):
    *_, game = moments(table, chance)
    return game


def _few(numbers):
    return st.lists(numbers, min_size=1, max_size=5).map(tuple)


GOALS = st.one_of(
    st.just(Joker()),
    st.builds(Groups, _few(st.integers(1, 5)), st.booleans()),
    st.builds(Run, st.integers(1, 6)),
    st.builds(Total, st.integers(0, 25), st.integers(10, 35)),
    st.builds(Only, _few(st.integers(1, 6))),
    st.builds(Show, _few(st.integers(1, 6))),
)
TEXTS = st.text(st.characters(codec="utf-8"), max_size=12).map(str.strip)
ONE_OF_EACH = (Joker(), Groups((2, 2), True), Run(3), Total(9, 17), Only((1, 2, 3, 5)), Show((6,)))


@st.composite
def decks(draw):
    goals = draw(st.just(ONE_OF_EACH) | st.lists(GOALS, min_size=5, max_size=20))
    return tuple(
        Card(f"c{number}", draw(st.integers(0, 99)), goal, draw(TEXTS) or None)
        for number, goal in enumerate(goals)
    )


@st.composite
def tables(draw, players, **rules):
    seats = tuple(
        Seat(draw(TEXTS), colour, draw(st.sampled_from((None, "expert"))))
        for colour in draw(st.permutations(COLOURS))[:players]
    )
    deck = draw(st.just(STANDARD) | decks())
    return Table(seats, deck, Rules(**rules), draw(st.integers(0, players - 1)))
