"""The remarks on a round and the awards after a game, checked on known games."""

from itertools import product

import pytest

from tests.tables import NAMES, after, new_game, played
from wette.engine.cards import Card
from wette.engine.goals import Only, Show
from wette.engine.scoring import Fate
from wette.ui.words.awards import awards
from wette.ui.words.story import card_story, round_story, was_rolled_away


def stories(moves, names=NAMES[:2], **table):
    """Plays the moves, and returns the last round's remark on each card and then its headline."""
    game = after(new_game(names, **table), moves)
    *earlier, past = game.settled
    cards = [card_story(game.table, past, index) for index in range(len(past.outcomes))]
    return *cards, round_story(game.table, tuple(earlier), past)


@pytest.mark.parametrize(
    ("moves", "story"),
    [
        ("throw 2 2 3 4 5, bet 0 small_straight, bet 1 pair, stand", ("", "", "")),
        ("throw 1 1 3 4 6, bet 0 joker, bet 1 four, stand", ("", "", "")),
        (
            "throw 3 3 4 5 1, bet 0 small_straight, bet 1 pair, reroll 0, throw 6, stand",
            (
                "",
                "Ada rolled it away!",
                "Ada’s bluff worked!",
            ),
        ),
        (
            "throw 6 6 1 2 3, bet 0 four, bet 1 low, reroll 2 3, throw 6 6, stand",
            ("A long shot: 1 in 36!", "", ""),
        ),
        (
            "throw 6 6 1 2 3, bet 0 three, bet 1 four, reroll 2 3 4, throw 1 2 4, "
            "reroll 2 3 4, throw 6 2 1",
            ("Made with the very last throw!", "Missed by one die!", ""),
        ),
        ("throw 6 6 1 2 4, bet 0 high, bet 1 low, stand", ("Missed by just 2!", "", "")),
        ("throw 2 2 3 4 6, bet 0 pair, bet 1 pair, stand", ("", "The same card as Ada!", "")),
        (
            "throw 2 2 3 4 5, bet 0 pair, bet 1 small_straight, reroll 0 2, throw 6 1, stand",
            (
                "Ada rolled it away!",
                "Ada gave up a made card to spoil it!",
                "",
            ),
        ),
        (
            "throw 2 2 3 4 5, bet 0 pair, bet 1 small_straight, reroll 0 2, throw 6 6, stand",
            ("", "Ada risked a made card to spoil it!", ""),
        ),
        (
            "throw 2 2 3 4 5, bet 0 pair, bet 1 small_straight, reroll 2, throw 6, stand",
            ("", "Ada rolled it away!", ""),
        ),
        (
            "throw 1 2 3 4 6, bet 0 four, bet 1 pair, reroll 0, throw 2, reroll 0, throw 1",
            ("", "Ada rolled it away!", ""),
        ),
    ],
)
def test_known_rounds(moves, story):
    assert stories(moves) == story


def test_headlines():
    three = NAMES[:3]
    bets = "throw 2 2 3 4 5, bet 0 pair, bet 1 {}, bet 2 {}, stand"
    assert stories(bets.format("four", "joker"), three)[-1] == "Ada captures them all!"
    assert stories(bets.format("pair", "pair"), three)[-1] == "Everyone scores!"
    first = "throw 2 2 3 4 5, bet 0 pair, bet 1 four, stand, throw 2 2 3 4 5, bet 0 four, bet 1"
    assert stories(f"{first} small_straight, stand")[-1] == "Bo takes the lead!"
    assert stories(f"{first} pair, stand")[-1] == ""


def test_any_deck_has_its_story():
    deck = (Card("even", 9, Only((2, 4, 6))), Card("sixes", 5, Show((6, 6))))
    deck += tuple(Card(f"face{face}", 1, Show((face,))) for face in (1, 2, 3))
    moves = "throw 2 4 1 3 5, bet 0 even, bet 1 sixes, reroll 2 3 4, throw 2 4 6, stand"
    assert stories(moves, deck=deck) == ("A long shot: 1 in 8!", "Missed by one die!", "")


@pytest.mark.parametrize(("count", "seed"), list(product((2, 3, 5), range(6))))
def test_each_player_gets_one_award_and_it_is_true(count, seed):
    game = played(new_game(NAMES[:count]), seed=seed, level=("random", "steady")[seed % 2])
    outcomes = [outcome for past in game.settled for outcome in past.outcomes]
    captures = [
        sum(o.fate is Fate.CAPTURED and o.scorer == s for o in outcomes) for s in range(count)
    ]
    rounds = [
        max(sum(o.points for o in past.outcomes if o.scorer == seat) for past in game.settled)
        for seat in range(count)
    ]
    given = awards(game.view(None))
    assert len(given) == count and len(set(given)) >= min(count, 4)
    for seat, award in enumerate(given):
        title, _, figure = award.partition(": ")
        assert "luck" not in award.lower()  # Only the review can measure that.
        if title == "Good sport":
            bets = ((past, o) for past in game.settled for o in past.outcomes if o.seat == seat)
            assert int(figure.split()[0]) == sum(was_rolled_away(*bet) for bet in bets)
        if title == "Most captures":
            assert int(figure) == captures[seat] == max(captures)
        if title == "Good nose":
            assert int(figure.split()[0]) == sum(o.scorer == o.seat == seat for o in outcomes)
        if title == "Quick paws":
            assert int(figure.split()[0]) == captures[seat]
        if title == "Best round":
            assert figure == f"{rounds[seat]} points" and rounds[seat] == max(rounds)


def test_the_awards_of_a_known_game():
    deck = tuple(card for card in new_game().table.deck if card.points in (1, 2, 5, 8, 9))
    game = after(
        new_game(deck=deck),
        "throw 3 3 4 5 1, bet 0 small_straight, bet 1 pair, reroll 0, throw 6, stand, "
        "throw 6 6 1 2 3, bet 1 four, bet 0 joker, reroll 2 3, throw 6 6, stand, "
        "throw 1 1 3 4 6, bet 0 pair, bet 1 joker, stand, "
        "throw 1 1 3 4 6, bet 0 four, bet 1 large_straight, stand, "
        "throw 1 1 3 4 6, bet 0 large_straight, bet 1 small_straight, stand",
    )
    assert awards(game.view(None)) == ("Slyest fox: 1 bluff", "Boldest bet: Four of a kind")
