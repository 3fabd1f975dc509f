"""What is at stake while the thrower steers, and which of Stop and Re-roll invites a tap."""

import random
from functools import cache
from itertools import product

import pytest

from tests.tables import NAMES, after, long_deck, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.cards import Card
from wette.engine.goals import Groups, Joker, Only, Run, Show, Total, meets
from wette.engine.moves import Bet
from wette.engine.view import Phase
from wette.ui.words.stakes import stakes_sentence

GOALS = (Joker(), Only((1, 2, 3, 4)), Show((6,)), Show((1, 1)), Run(3), Total(5, 30), Total(9, 24))
ODD_DECK = tuple(
    Card(f"c{n}", n % 4 + 1, goal)
    for n, goal in enumerate((*GOALS, Groups((2,)), Groups((2, 2), True), Groups((1, 1, 1), True)))
)


def at(moves, **table):
    return Tab(stored(after(new_game(**table), moves)))


def hooks(tab):
    names = "data-at-stake", "data-seats", "data-safe"
    return [tuple(one[name] for name in names) for one in tab.page.having("data-at-stake")]


@cache
def throws_that_meet(goal):
    return {dice for dice in product(range(1, 7), repeat=5) if meets(dice, goal)}


def oracle(game, held):
    """Works out the hooks from the record's moves, and by trying every throw of the free dice."""
    view, table = game.view(None), game.table
    bets = [move for move in game.before_this_round().moves if isinstance(move, Bet)]
    faces = [[face] if at in held else range(1, 7) for at, face in enumerate(view.dice)]
    for card in sorted(table.deck, key=lambda card: -card.points):
        seats = [
            str(seat)
            for seat in range(len(table.seats))
            if seat != view.active
            and sum(bet.cards.count(card.id) for bet in bets if bet.seat == seat) < table.rules.sets
        ]
        if seats and card.goal != Joker() and view.dice in (good := throws_that_meet(card.goal)):
            yield card.id, " ".join(seats), str(good.issuperset(product(*faces))).lower()


@pytest.mark.parametrize(
    "deck", ["standard", ODD_DECK, long_deck(5)], ids=["standard", "odd", "20"]
)
def test_the_hooks_agree_with_brute_force(deck):
    chance, safety = random.Random(1), set()
    for seed in range(12):
        sets = chance.choice((1, 1, 2))
        names = NAMES[: 2 if sets == 2 else chance.randint(2, 5)]
        game = new_game(names, deck=deck, sets=sets, joker=chance.choice(("active", "owner")))
        tab = Tab(
            stored(played(game, chance.randrange(10), Phase.STEER, seed, "random")), seed=seed
        )
        for turn in range(8):
            assert hooks(tab) == list(oracle(tab.game, tab.scene.held))
            safety |= {safe for _, _, safe in hooks(tab)}
            if turn == 4 and tab.offers("reroll"):
                tab.tap("reroll")
            else:
                tab.tap("die", chance.randrange(5))
    assert safety == {"true", "false"}


def test_the_stakes_follow_the_dice_that_a_computer_holds():
    tab = at("throw 2 2 3 4 6, bet 0 low, bet 1 four", bots=["steady"], first=1)
    assert hooks(tab) == [("pair", "0", "false")]
    while not tab.scene.plan:
        tab.do_job()
    assert hooks(tab) == [("pair", "0", "true")]


def test_own_cards_are_at_stake_like_any_other():
    tab = at("throw 2 2 3 4 6", names=NAMES[:3], meta={"own_cards": [0, 1, 2]})
    assert hooks(tab) == []
    assert hooks(tab.tap("card", "four")) == [("pair", "1 2", "false")]


def test_a_screen_reader_is_told_the_stakes():
    game = after(new_game(NAMES[:3]), "throw 2 2 3 4 5, bet 1 low, bet 2 low")
    assert stakes_sentence(game.view(None), ()) == ""
    assert stakes_sentence(game.play("bet 0 four").view(None), {0, 1}) == (
        "At stake: Small straight, 5 points (Bo, Mia): shaky. Pair, 2 points (Bo, Mia): safe."
    )
    game = after(new_game(), "throw 1 2 3 5 6, bet 1 low, bet 0 four")
    assert stakes_sentence(game.view(None), ()).startswith("Nothing to spoil")


def buttons(tab):
    """Returns Stop and Re-roll in their order, with a star after the main button."""
    return " ".join(
        one["data-action"] + "*" * ("main" in one["class"])
        for one in tab.page.having("data-action")
        if one["data-action"] in ("stand", "reroll")
    )


@pytest.mark.parametrize(
    ("dice", "bet", "held", "expected"),
    [
        ("1 2 3 4 4", "four", [], "stand reroll"),
        ("1 2 3 4 4", "four", [3, 4], "stand reroll*"),
        ("1 2 3 4 4", "pair", [0], "reroll stand*"),
        ("1 2 3 4 4", "pair", [3, 4], "reroll* stand"),  # It can only spoil the straight.
        ("1 2 5 4 4", "pair", [3, 4], "reroll stand*"),
        ("1 2 3 4 4", "joker", [0], "stand reroll*"),
        ("1 2 3 4 4", "joker large_straight", [], "stand reroll"),
        ("1 2 3 4 4", "joker large_straight", [0, 1, 2, 3], "stand reroll*"),
        ("1 2 3 4 4", "pair large_straight", [0, 1, 2, 3], "reroll stand*"),
        ("1 2 3 4 4", "pair four", [3, 4], "reroll* stand"),
    ],
)
def test_reroll_is_the_main_button_when_it_can_gain_and_risks_nothing(dice, bet, held, expected):
    tab = at(f"throw {dice}, bet 1 {bet}, bet 0 {bet}", sets=len(bet.split()))
    for position in held:
        tab.tap("die", position)
    assert buttons(tab) == expected
    assert f"Re-roll {5 - len(held)} di" in tab.text and tab.offers("reroll")


@pytest.mark.parametrize(
    ("bet", "first", "second", "under_the_thumb"),
    [
        ("three", "1 2 3 4 4", "4", "stand"),
        ("three", "1 2 3 4 4", "5", "reroll"),
        ("three", "4 2 3 4 4", "5", "reroll"),
        ("pair three", "1 2 3 4 4", "4", "stand"),
    ],
)
def test_the_spot_of_reroll_becomes_stop_only_if_a_card_was_just_made(
    bet, first, second, under_the_thumb
):
    moves, sets = f"throw {first}, bet 1 {bet}, bet 0 {bet}", len(bet.split())
    before, now = (
        buttons(at(moves + more, sets=sets)).replace("*", "").split()
        for more in ("", f", reroll 0, throw {second}")
    )
    assert now[before.index("reroll")] == under_the_thumb


def test_a_thrower_who_can_gain_nothing_is_told_so():
    jokers = tuple(Card(f"j{n}", 1, Joker()) for n in range(5))
    for tab in (
        at("throw 3 3 4 5 1, bet 0 j0, bet 1 j1", deck=jokers),
        at("throw 1 2 3 5 6, bet 0 joker, bet 1 pair"),
    ):
        assert "Ada, no re-roll can help" in tab.text and "Nothing to spoil" in tab.text
        assert buttons(tab.tap("die", 0)) == "stand* reroll"


@pytest.mark.parametrize("bet", ["pair", "joker"])
def test_the_cards_that_were_rolled_away_are_named_for_the_rest_of_the_steering(bet):
    tab = at(f"throw 2 2 3 4 5, bet 1 {bet}, bet 0 four")
    assert "Rolled away" not in tab.text
    game = after(tab.game, "reroll 0 2, throw 1 6")
    for said in Tab(stored(game)).text, stakes_sentence(game.view(None), ()):
        assert "Rolled away so far: Small straight, Pair." in said
    tab = Tab(stored(after(game, "reroll 0, throw 3, throw 2 2 3 4 5, bet 0 low, bet 1 low")))
    assert "Rolled away" not in tab.text
