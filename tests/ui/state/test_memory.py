"""What the expert and the coach have learnt in a game outlasts a reload, and changes no result."""

import pytest

from tests.strategy.caches import clear_caches
from tests.tables import NAMES, new_game, played
from tests.ui.tab import Disk
from wette.browser import memory
from wette.engine.view import Phase
from wette.ui.play.moves import AskCoach, ChooseMove

TABLE = new_game(NAMES[:3], ["expert"])


def think(game, disk):
    """Returns the expert's move and the coach's advice, and how many slices of work they took."""
    results, slices = [], 0
    for job in ChooseMove("expert", game.view(2)), AskCoach(game.view(0), "en", True):
        work = memory.think(job, 1, disk)
        try:
            while True:
                next(work)
                slices += 1
        except StopIteration as done:
            results.append(done.value)
    return results, slices


def after_reload(game, keys):
    clear_caches()
    return think(game, Disk(dict(keys)))


@pytest.fixture(scope="module")
def keys():
    """Returns the storage of a device on which all have thought in round 8."""
    disk = Disk({})
    think(played(TABLE, 7, Phase.BET), disk)
    return disk.keys


@pytest.mark.parametrize("rounds", [7, 8])
def test_a_reload_does_not_go_through_the_earlier_rounds_again(keys, rounds):
    game = played(TABLE, rounds, Phase.BET)
    (anew, all_slices), (recalled, slices) = after_reload(game, {}), after_reload(game, keys)
    assert recalled == anew and slices < all_slices / 3


def test_a_memory_that_is_damaged_or_of_another_game_is_ignored(keys):
    [(key, text)] = keys.items()
    other = played(TABLE, 7, Phase.BET, seed=2)
    assert after_reload(other, keys) == after_reload(other, {})
    game = played(TABLE, 7, Phase.BET)
    damaged = text.replace("0.", "9.") + "\n\t\n\ud800"
    assert after_reload(game, {key: damaged}) == after_reload(game, {})


def test_a_new_game_deletes_the_memory_and_a_full_disk_loses_only_that(keys):
    disk = Disk(dict(keys))
    think(played(TABLE, 0, Phase.BET), disk)
    assert disk.keys == {}
    disk.full, game = True, played(TABLE, 1, Phase.BET)
    assert think(game, disk)[0] == after_reload(game, {})[0] and disk.keys == {}
