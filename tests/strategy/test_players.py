"""What holds for every level: legal moves, repeatable moves, and no use of hidden cards."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wette
from tests.engine.playing import STANDARD, game_after, random_game_steps, seeded, table_of, tables
from tests.strategy.caches import clear_caches
from wette.engine.cards import Card
from wette.engine.game import Game
from wette.engine.goals import Groups, Joker, Run, meets
from wette.engine.moves import Bet
from wette.engine.view import Phase
from wette.formats.tables import LEVELS
from wette.strategy import odds
from wette.strategy.steering import held_by

RULES = [
    (2, {"sets": 2}),
    (2, {"joker": "owner"}),
    (3, {"rounds": "equal"}),
    (5, {"rounds": "equal", "joker": "owner"}),
]
ODD_DECKS = {
    "no points": [(0, Groups((size,))) for size in range(1, 6)],
    "nothing can be met": [(99, Run(6))] * 5,
    "only jokers": [(points, Joker()) for points in (0, 1, 2, 50, 99)],
    "one card counts": [(99, Groups((5,))), *((0, Run(length)) for length in range(2, 7))],
    "the largest": [(5 * n, card.goal) for n, card in enumerate(STANDARD * 2)],
}


def decisions(table, seed):
    """Yields each decision of a random game, as the view of whoever makes it."""
    for game in random_game_steps(table, random.Random(seed)):
        view = game.view(None)
        if view.phase in (Phase.BET, Phase.STEER):
            yield game.view(view.waiting[0] if view.waiting else view.active)


def play_all_levels(table):
    """Seats every level at this table in turn. `simulate` raises at the first illegal move."""
    ladder, seats = cycle(LEVELS), len(table.seats)
    for _ in range(0, len(LEVELS), seats):
        game = wette.simulate(Game(table), islice(ladder, seats), 1)
        assert len(game.settled) == table.rounds


@pytest.mark.parametrize(("players", "rules"), RULES)
@seeded(3)
@given(data=st.data())
def test_every_move_is_legal_on_any_table(players, rules, data):
    play_all_levels(data.draw(tables(players, **rules)))


@pytest.mark.parametrize("name", ODD_DECKS)
@pytest.mark.parametrize(("players", "rules"), [(2, {"sets": 2}), (3, {"rounds": "equal"})])
def test_every_move_is_legal_with_an_odd_deck(name, players, rules):
    deck = tuple(Card(f"c{number}", *card) for number, card in enumerate(ODD_DECKS[name]))
    play_all_levels(table_of(players, deck, **rules))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_move_whatever_came_before(level):
    views = list(decisions(table_of(3), 2))
    in_order = [wette.bot(level, 7).choose(view) for view in views]
    clear_caches()
    bot = wette.bot(level, 7)
    assert [bot.choose(view) for view in reversed(views)] == in_order[::-1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_hidden_bet_changes_nothing(level):
    bot, opened = wette.bot(level, 3), game_after("throw 2 3 4 5 5", players=3)
    for card in STANDARD:
        game = opened.play(f"bet 1 {card.id}")
        assert bot.choose(game.view(2)) == bot.choose(opened.view(2))
    games = (opened.play(f"bet 1 {card.id}") for card in STANDARD)
    steering = (game.play("bet 2 pair").play("bet 0 four").view(0) for game in games)
    assert len(set(map(bot.choose, steering))) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_names_and_bot_fields_change_nothing(level):
    table, bot = table_of(), wette.bot(level, 3)
    seats = tuple(replace(seat, name="steady", bot="steady") for seat in table.seats)
    plain = [bot.choose(view) for view in decisions(table, 4)]
    clear_caches()
    assert [bot.choose(view) for view in decisions(replace(table, seats=seats), 4)] == plain


def test_steady_is_as_defined():
    seen = Counter()
    for view in (view for seed in range(25) for view in decisions(table_of(3), seed)):
        move, hand, dice = wette.bot("steady").choose(view), view.hand(view.seat), view.dice
        if not isinstance(move, Bet):
            goal, left = view.shown[0].goal, view.rerolls_left
            assert odds.hold_chance(goal, dice, held_by(move), left) == wette.chance(
                goal, dice, left
            )
            seen["steers"] += 1
            continue
        [card] = (card for card in hand if (card.id,) == move.cards)
        plain = [card for card in hand if card.id != "joker"]
        met = [card for card in plain if meets(dice, card.goal)]
        if view.seat == view.active:
            expected = {c: c.points * wette.chance(c.goal, dice) for c in hand}
            case, right = "active", expected[card] == max(expected.values())
        elif met:
            case, right = "met", card in met and card.points == max(c.points for c in met)
        elif plain:
            case, right = "lowest", card in plain and card.points == min(c.points for c in plain)
        else:
            case, right = "joker", card.id == "joker"
        assert right, (case, dice, hand, move)
        seen[case] += 1
    assert len(seen) == 5


def test_random_makes_every_legal_move():
    betting = game_after("throw 1 2 3 4 6")
    steering = betting.play("bet 0 pair").play("bet 1 pair")
    for game, moves in (betting, 10), (steering, 32):
        made = Counter(wette.bot("random", seed).choose(game.view(0)) for seed in range(1000))
        assert len(made) == moves
        assert Fraction(max(made.values()), 1000) < Fraction(2, moves)


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match=r"“genius”.*random, .*steady, .*expert"):
        wette.bot("genius")


def test_a_seat_with_nothing_to_decide_is_told():
    waiting = game_after("throw 1 2 3 4 6", "bet 1 pair")
    for game in (Game(table_of()), waiting, waiting.play("bet 0 pair")):
        with pytest.raises(ValueError, match="nothing to decide"):
            wette.bot("expert").choose(game.view(1))
