from dataclasses import replace

import pytest

import wette
from tests.formats.samples import loads_backup
from tests.tables import NAMES, after, new_game, played
from wette.formats.backups import backup_parts, game_to_resume
from wette.formats.links import game_fragment, read_file_or_link
from wette.formats.matches import match_games, match_goes_on, rematch

OPTIONS = {"dice": "real", "coach": [0], "own_cards": [1]}
FIRST = played(
    new_game(NAMES[:3], meta={"started": "1", "match": [], "screen": "result"} | OPTIONS)
)
SECOND = played(rematch(FIRST, "2"), seed=2)
THIRD = played(rematch(SECOND, "3"), seed=3)


def standings(game):
    return [view.scores for view in match_games(game)]


def test_each_player_starts_one_game_and_then_a_new_match_begins():
    assert [view.table.first for view in match_games(THIRD)] == [0, 1, 2]
    assert standings(THIRD) == [FIRST.scores, SECOND.scores, THIRD.scores]
    assert list(map(match_goes_on, (FIRST, SECOND, THIRD))) == [True, True, False]
    assert rematch(THIRD, "4").meta == {"started": "4", "match": []} | OPTIONS


@pytest.mark.parametrize("value", [None, "yes", ["stand"], ["throw 1 2 3 4 5"], [7], [""] * 3])
def test_a_value_of_the_wrong_shape_is_no_match_and_does_not_travel(value):
    game = replace(FIRST, meta={"match": value})
    assert match_games(game) == () and "match" not in rematch(game, "2").meta
    assert read_file_or_link(game_fragment(game)).meta == {}


@pytest.mark.parametrize("game", [FIRST, rematch(SECOND, "3"), THIRD])
def test_a_match_travels_in_a_link_and_the_seats_options_do_not(game):
    arrived = read_file_or_link(game_fragment(game))
    assert standings(arrived) == standings(game)
    assert arrived.meta.keys() == {"started", "dice", "match"} | game.meta.keys() & {"id"}


def test_a_backup_between_two_games_goes_on_with_the_next():
    [text] = backup_parts([FIRST, SECOND, game_to_resume(SECOND, "now")], [], {})
    [waiting] = [game for game in loads_backup(text).games if game.winner is None]
    assert standings(waiting) == [FIRST.scores, SECOND.scores, (0, 0, 0)]
    assert game_to_resume(THIRD, "now") is game_to_resume(played(new_game()), "now") is None


def test_a_backup_has_nothing_of_the_round_in_play():
    start = rematch(FIRST, "2")
    game = after(replace(start, meta=start.meta | {"laid": "pair"}), "throw 1 2 3 4 5, bet 0 four")
    assert wette.dumps(game_to_resume(game, "now")) == wette.dumps(start)


@pytest.mark.parametrize("sets", [1, 2])
def test_a_match_goes_on_whatever_its_cards_are_called(sets):
    ids = ("c1,", ",", "stand", "bet", "c1", ",,throw")
    cards = wette.load_deck("easy").cards
    deck = tuple(replace(card, id=id_) for card, id_ in zip(cards, ids, strict=True))
    for seed in range(10):
        first = played(
            new_game(deck=deck, meta={"match": []}, sets=sets), seed=seed, level="random"
        )
        assert standings(rematch(first, "2")) == [first.scores, (0, 0)]
