"""Tests the public API as the author of a player would call it, and its docstrings' examples."""

import copy
import doctest
import json
import pickle
import random
import re
import subprocess
import sys
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path

import pytest

import wette
from wette.engine.table import Rules
from wette.formats.decks import dumps_deck
from wette.formats.names import RIVAL_NAMES
from wette.formats.settings import loads_settings
from wette.strategy.coach import Advice
from wette.strategy.review import Review

START = wette.new_game(["Ada", "Bo"])
BETTING = START.play("throw 3 3 5 1 6")
STEERING = BETTING.play("bet 1 pair").play("bet 0 three")

MANUAL = (Path(__file__).parents[1] / "docs" / "formats.md").read_text("utf-8")
# The first column of the manual's table of what a view has.
VIEW_TABLE = MANUAL.split("| A `View` has |")[1].split("\n\n")[0]
VIEW_MEMBERS = re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?) \|", VIEW_TABLE, re.M)))
# Every public name, with the module or class that has it.
PUBLIC = [
    *((wette, name) for name in wette.__all__),
    *((wette.Game, name) for name in sorted(set(re.findall(r"`Game\.(\w+)", MANUAL)))),
    *((wette.View, name) for name in VIEW_MEMBERS),
    (type(wette.bot("steady")), "choose"),
    *((Advice, name) for name in ("move", "chances")),
    (Review, "mistakes"),
]


class Integer:
    """An integer that is no `int`, as NumPy's are not."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def first_move(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize(
    ("owner", "name"), PUBLIC, ids=lambda part: getattr(part, "__name__", part)
)
def test_a_public_name_has_an_example_that_is_true(owner, name):
    member = getattr(owner, name, None)
    # A field or a constant has no docstring of its own, so its class or module shows it.
    has_docstring = callable(member) or isinstance(member, property | cached_property)
    docstring = (member if has_docstring else owner).__doc__ or ""
    test = doctest.DocTestParser().get_doctest(docstring, {"wette": wette}, name, None, None)
    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0
    assert any(re.search(rf"\.{name}\b", example.source) for example in test.examples)


def test_the_members_that_the_manual_documents_are_found():
    assert {(wette.Game, "winner"), (wette.View, "phase"), (wette.View, "table")} <= set(PUBLIC)


def test_a_new_game_has_what_was_asked_for_and_can_be_saved():
    game = wette.new_game([" Ada ", "Bo"], "easy", first=1, sets=2, joker="owner", rounds="equal")
    assert [seat.name for seat in game.table.seats] == ["Ada", "Bo"]
    assert (game.table.rules, game.view(None).active) == (Rules(2, "owner", "equal"), 1)
    assert wette.loads(wette.dumps(game)) == game
    assert wette.new_game(5).scores == (0,) * 5


def test_a_deck_comes_by_name_as_text_or_loaded():
    easy = wette.load_deck("easy")
    text = dumps_deck(easy)
    for deck in (" Easy", text, text.encode("utf-16"), easy, easy.cards):
        assert wette.new_game(2, deck=deck).table.deck == easy.cards


def test_the_throw_that_is_due_is_made():
    assert wette.throw(START, random.Random(7)) == wette.throw(START, random.Random(7))
    assert len({wette.throw(START).view(None).dice for _ in range(20)}) > 1
    after = wette.throw(STEERING.play("reroll 2 4"))
    assert len(after.moves[-1].faces) == 2 and after.view(None).dice[:2] == (3, 3)


def test_a_simulation_plays_on_and_repeats_for_its_seed():
    def ended(seed):
        return wette.simulate(STEERING, [wette.bot("random"), first_move], seed=seed)

    assert ended(7) == ended(7) != ended(8)
    assert ended(None) != ended(None)
    assert ended(7).moves[:3] == STEERING.moves and ended(7).winner is not None
    assert wette.simulate(ended(7), ["steady", "steady"]) == ended(7)


def test_a_computer_player_keeps_a_seed_of_its_own():
    player = wette.bot("random", 3)
    with_object, with_function = ([player] * 2, [player.choose] * 2)
    assert wette.simulate(START, with_object, 1) == wette.simulate(START, with_function, 1)


def test_a_players_own_exception_passes_through():
    with pytest.raises(ZeroDivisionError):
        wette.simulate(START, [lambda view: 1 / 0, first_move])


@pytest.mark.parametrize("level", wette.LEVELS)
def test_each_level_makes_a_legal_move(level):
    for view in (BETTING.view(1), STEERING.view(0)):
        assert wette.bot(level, 1).choose(view) in view.legal_moves()


@pytest.mark.parametrize(("level", "rival"), RIVAL_NAMES.items())
def test_a_rivals_name_stands_for_its_level(level, rival):
    record = json.loads(wette.dumps(START))
    for name in (rival, rival.lower(), rival.upper(), level.title()):
        assert wette.bot(name, 1) == wette.bot(level, 1)
        record["seats"][1]["bot"] = name
        assert json.loads(wette.dumps(wette.loads(json.dumps(record))))["seats"][1]["bot"] == level
        settings = {"format": "wette-settings", "version": 1, "lineup": {"places": record["seats"]}}
        assert loads_settings(json.dumps(settings)).lineup.seats[1].bot == level


def test_a_simulation_takes_rivals_names():
    by_level = wette.simulate(START, ["random", "steady"], 1)
    assert wette.simulate(START, ["pip", "Bruno"], 1) == by_level


@pytest.mark.parametrize("sets", [1, 2])
@pytest.mark.parametrize(
    "answer",
    [
        lambda cards: cards,
        lambda cards: cards if cards[1:] else cards[0],
        lambda cards: [card.id for card in cards],
        lambda cards: " ".join(card.id.upper() for card in cards),
    ],
)
def test_a_player_may_return_cards_or_their_ids_even_if_those_look_like_moves(answer, sets):
    deck = json.loads(dumps_deck(wette.load_deck("easy")))
    for card, word in zip(deck["cards"], ("stand", "bet", "0", "reroll", "throw"), strict=False):
        card["id"] = word
    game = wette.new_game(2, json.dumps(deck), sets=sets)

    def player(view):
        return "stand" if view.shown else answer(view.hand(view.seat)[:sets])

    assert wette.simulate(game, [player] * 2, 1) == wette.simulate(game, [first_move] * 2, 1)


def test_every_object_that_the_api_hands_out_has_a_short_repr():
    deck = json.loads(dumps_deck(wette.load_deck("easy"))) | {"name": "x\n" * 200}
    deck["cards"][0] |= {"id": "j" * 100, "name": "J" * 400}
    deck = wette.load_deck(json.dumps(deck))
    crowd = wette.new_game(["x\n" * 200] * 5, deck, joker="owner", rounds="equal")
    over = wette.simulate(START, ["random", "random"], 1)
    review = wette.review(over)
    found = [deck, wette.simulate(crowd, [first_move] * 5, 1), over, STEERING.view(0)]
    found += [wette.bot("Minerva"), wette.bot("Pip", 7), wette.advise(BETTING.view(1), 7)]
    kinds = set()
    for each in found:
        if isinstance(each, tuple):
            found += each
        elif is_dataclass(each):
            found += [getattr(each, field.name) for field in fields(each)]
    for each in [*filter(is_dataclass, found), review, *review.mistakes]:
        kinds.add(type(each).__name__)
        # A move has to name its card in full.
        limit = 200 if type(each).__name__ == "Bet" else 130
        assert repr(each).isprintable() and len(repr(each)) < limit and " at 0x" not in repr(each)
    assert kinds >= {"Table", "Seat", "Card", "Round", "Outcome", "Reroll", "Groups", "Decision"}


def test_a_repr_says_what_the_object_is():
    game = STEERING.play("stand")
    past = game.settled[0]
    assert [repr(each) for each in (game.table, game.table.seats[0], past, *past.outcomes)] == [
        "<Table: Ada, Bo; 10 cards>",
        "<Seat: Ada, red>",
        "<Round: seat 0 threw, dice 3 3 5 1 6; points (0, 2)>",
        "<Outcome: seat 0 bet three; lost>",
        "<Outcome: seat 1 bet pair; won, 2 for seat 1>",
    ]
    assert repr(game.table.deck[:2]) == "(<Card: joker, 1 point>, <Card: pair, 2 points>)"
    assert repr(wette.load_deck("easy")) == "<Deck: Easy, 6 cards>"
    assert repr(wette.new_game(sets=2).table) == "<Table: red, blue; 10 cards, sets=2>"


def test_a_repr_is_short_and_the_same_whatever_lies_face_down():
    games = [BETTING.play(move) for move in BETTING.view(1).legal_moves()]
    state = "Ada 0, Bo 0; round 1 of 10, dice 3 3 5 1 6; Ada to bet"
    assert {repr(game) for game in games} == {f"<Game: {state}>"}
    assert {repr(game.view(1)) for game in games} == {f"<View of seat 1: {state}>"}
    assert repr(wette.new_game(2)) == "<Game: red 0, blue 0; round 1 of 10; red to throw>"
    assert repr(wette.throw(wette.new_game(3))).endswith("; red, blue and green to bet>")
    crowd = wette.simulate(wette.new_game(["x\n" * 200] * 5), [first_move] * 5, 1)
    assert repr(crowd).isprintable() and len(repr(crowd)) < 130 and repr(crowd).endswith(" won>")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: wette.new_game(1), "2 to 5 players, not 1"),
        (lambda: wette.new_game(10**12), "2 to 5 players"),
        (lambda: wette.new_game([]), "2 to 5 players, not 0"),
        (lambda: wette.new_game("Ada"), "a list of names or a number of seats, not 'Ada'"),
        (lambda: wette.new_game("Ada", "Bo"), "a list of names"),
        (lambda: wette.new_game(2.5), "not 2.5"),
        (lambda: wette.new_game(["Ada", None]), "“name” must be text, not None"),
        (lambda: wette.new_game(["Ada", "o" * 401]), "longer than 400"),
        (
            lambda: wette.new_game(2, deck="esay"),
            "“esay” is neither standard / family / easy / hard",
        ),
        (lambda: wette.new_game(2, deck=7), "“deck” must be a deck"),
        (lambda: wette.new_game(2, deck=()), "must be 5–20, not 0"),
        (lambda: wette.new_game(2, first=2), "“first” must be a whole number from 0 to 1"),
        (lambda: wette.new_game(3, sets=2), "two players only"),
        (lambda: wette.new_game(2, joker="mine"), "active / owner"),
        (lambda: wette.new_game(2, rounds=5), "all / equal"),
        (lambda: wette.load_deck(Path("deck.json")), "a file's text is needed"),
        (lambda: wette.load_deck(""), "it is empty"),
        (lambda: wette.load_deck(wette.dumps(START)), "a game, not a deck"),
        (lambda: wette.loads(None), "a file's text is needed here, not None"),
        (lambda: wette.dumps(START.view(0)), "must be a game, not an object of type View"),
        (lambda: wette.throw("game"), "must be a game"),
        (lambda: wette.throw(START, 7), "like random.Random(7), not 7"),
        (lambda: wette.throw(START, random.Random), "(7), not the class Random itself"),
        (lambda: wette.throw(BETTING), "not everyone has bet yet"),
        (lambda: wette.throw(STEERING), "must re-roll or stand"),
        (lambda: START.play(None), "“None” is not a move"),
        (lambda: START.view(2), "there is no seat 2"),
        (lambda: START.view("Ada"), "there is no seat 'Ada'"),
        (lambda: START.view(0).hand(-1), "there is no seat -1"),
        (lambda: wette.simulate(None, []), "must be a game"),
        (lambda: wette.simulate(START, first_move), "a player for each seat"),
        (lambda: wette.simulate(START, [first_move]), "2 seats and needs as many players, not 1"),
        (lambda: wette.simulate(START, [first_move, 7]), "a function of the view"),
        (lambda: wette.simulate(START, [first_move, lambda: 1]), "with that one argument"),
        (lambda: wette.simulate(START, [first_move, "genius"]), "no computer player “genius”"),
        (lambda: wette.simulate(START, [first_move] * 2, "x"), "“seed” must be a whole number"),
        (lambda: wette.simulate(START, [first_move, print]), "seat 1 made the illegal move “None”"),
        (lambda: wette.bot(["expert"]), "“level” must be one of random, "),
        (lambda: wette.bot("steady", random.Random()), "“seed” must be a whole number"),
        (lambda: wette.advise(START), "must be a view"),
        (lambda: wette.advise(START.view(0)), "nothing to decide"),
        (lambda: wette.bot("expert").choose(START), "must be a view"),
        (lambda: wette.review(START.view(0)), "must be a game"),
        (lambda: wette.chance("pair"), "“goal” must be a card, its goal, or one like"),
        (lambda: wette.new_game([START.table.seats[0]] * 2), "another seat has the colour “red”"),
        (lambda: wette.chance({"run": 5}, 23455), "five numbers"),
        (lambda: wette.chance({"run": 5}, "23455"), "five numbers"),
        (lambda: wette.chance({"run": 5}, [1, 2, 3, 4, "5"]), "1 to 6, not '5'"),
        (lambda: wette.chance({"run": 5}, rerolls="2"), "0, 1 or 2, not '2'"),
        (lambda: wette.chance({"run": 5}, rerolls=Integer(3)), "0, 1 or 2 re-rolls, not 3"),
        (lambda: wette.chance({"run": 5}, [1, 2, 3, 4, 7]), "1 to 6, not 7"),
        (lambda: wette.new_game(Integer(6)), "2 to 5 players, not 6"),
        (lambda: wette.new_game(2, first=True), "from 0 to 1, not True"),
        (lambda: wette.new_game(2, joker=None), "“joker” must be active / owner, not None"),
        (lambda: wette.new_game(2, sets=[2]), "1 to 2, not an object of type list"),
        (lambda: wette.new_game(2, first="{x}"), "from 0 to 1, not '{x}'"),
        (lambda: wette.chance({"total": [5, None]}), "from 0 to 99, not None"),
        (lambda: wette.simulate(START, [lambda view: "piar"] * 2), "the deck has no card “piar”"),
        (lambda: wette.simulate(START, [lambda view: "stand"] * 2), "not everyone has bet yet"),
        (lambda: wette.simulate(START, [lambda view: ["pair", "low"]] * 2), "a bet is one card"),
        (lambda: wette.simulate(START, [lambda v: v.hand(0)[0]] * 2), "must re-roll or stand"),
    ],
)
def test_a_wrong_argument_gets_one_sentence(call, cause):
    with pytest.raises(ValueError) as error:
        call()
    assert cause in str(error.value) and str(error.value).isprintable()
    assert not str(error.value).startswith("rules:")  # That is a record's key, and no argument.
    for same in (error.value, copy.copy(error.value), pickle.loads(pickle.dumps(error.value))):
        assert same.args == (str(error.value),)
        assert repr(same) == f"{type(error.value).__name__}({str(error.value)!r})"


def test_an_integer_may_be_of_any_type_with_an_index():
    two, seven = Integer(2), Integer(7)
    assert wette.new_game(two, first=Integer(1), sets=two) == wette.new_game(2, first=1, sets=2)
    assert wette.bot("random", seven) == wette.bot("random", 7)
    assert wette.advise(BETTING.view(1), seven) == wette.advise(BETTING.view(1), 7)
    players = ["random", "random"]
    assert wette.simulate(START, players, seven) == wette.simulate(START, players, 7)
    dice = map(Integer, (2, 3, 4, 5, 5))
    assert wette.chance({"run": Integer(5)}, dice, Integer(1)) == Fraction(1, 3)


@pytest.mark.parametrize("seed", [1.5, 7.0, "7", b"7", (7,)], ids=repr)
def test_every_function_refuses_the_same_seeds(seed):
    for call in (
        lambda: wette.bot("steady", seed),
        lambda: wette.simulate(START, [first_move] * 2, seed),
        lambda: wette.advise(BETTING.view(1), seed),
    ):
        with pytest.raises(ValueError, match=r"^“seed” must be a whole number or None, not "):
            call()


def test_a_seat_may_be_any_kind_of_whole_number():
    assert str(BETTING.view(1.0).legal_moves()[0]) == "bet 1 joker"


def test_importing_it_leaves_the_strategy_and_the_page_alone():
    program = "import sys, wette; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    layers = {name.split(".")[1] for name in modules if name.startswith("wette.")}
    assert layers == {"engine", "formats", "games"}
