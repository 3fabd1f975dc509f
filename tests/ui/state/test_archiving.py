"""A finished game is safe before anything replaces it, whatever the history and the storage do."""

import pytest

import wette
from tests.formats.samples import fixture, loads_backup
from tests.tables import new_game, played, stored
from tests.ui.tab import Tab
from wette.browser.history.database import Refused, Silent
from wette.formats.links import game_fragment
from wette.ui.state import notices
from wette.ui.state.archiving import ArchiveGames
from wette.ui.state.saving import WAITING

ALMOST = played(new_game(), 9)
REPLACEMENTS = {
    "rematch": lambda tab: tab.tap("rematch"),
    "new game": lambda tab: tab.tap("new-game").tap("start"),
    "rival": lambda tab: tab.go_to("rivals").tap("play-rival", "random"),
    "link": lambda tab: tab.follow(game_fragment(played(new_game(), 3, seed=5))).tap("play-on"),
}


class Unanswered(Tab):
    """A tab whose history has not yet answered a request to store games."""

    def start(self, job, send):
        return (lambda: None) if isinstance(job, ArchiveGames) else super().start(job, send)


def finished(error=Silent):
    tab = Tab(stored(ALMOST))
    tab.database.error = error
    return tab.play_until("final"), tab.game


@pytest.mark.parametrize("how", REPLACEMENTS)
def test_a_game_that_is_replaced_before_the_history_answers_arrives_at_the_next_visit(how):
    tab = Unanswered(stored(ALMOST)).play_until("final")
    game = tab.game
    assert REPLACEMENTS[how](tab).game != game and not tab.games
    later = Tab(tab.storage)
    assert list(later.games.values()) == [game] and WAITING not in later.storage


@pytest.mark.parametrize("error", [Refused, Silent])
def test_games_wait_in_sight_and_in_backups_until_the_history_takes_them(error):
    tab, first = finished(error)
    assert tab.model.notice == notices.GAMES_WAIT
    assert tab.tap("dismiss").tap("menu").tap("back").model.notice is None
    assert tab.tap("rematch").model.notice == notices.GAMES_WAIT
    second = tab.play_until("final").game
    assert "2 finished games are waiting" in tab.reload().go_to("history").text
    assert "without the history" in tab.tap("tab", "backup").tap("back-up").text
    assert loads_backup(tab.download.text).games == (first, second)
    tab.tap("tab", "games").database.error = None
    assert len(tab.tap("read-again").values("game")) == 2 and "wait" not in tab.text
    assert set(map(wette.dumps, tab.games.values())) == set(map(wette.dumps, (first, second)))
    assert WAITING not in tab.storage


def test_with_no_room_to_wait_the_stored_game_is_not_overwritten():
    tab, game = finished()
    write = tab.disk.write
    tab.disk.write = lambda key, text: (key != WAITING or text is None) and write(key, text)
    assert tab.tap("rematch").model.notice == notices.GAMES_UNSAVED
    assert wette.loads(tab.storage["wette:game"]) == game
    assert wette.loads(tab.disk.backed_up["wette:game"]) == tab.game
    tab.database.error = None
    assert tab.tap("menu").model.notice is None and list(tab.games.values()) == [game]
    assert wette.loads(tab.storage["wette:game"]) == tab.game != game


def test_a_game_that_the_history_has_never_waits_and_stays_deleted():
    tab = Tab(stored(played(ALMOST))).go_to("history")
    tab.tap("game", tab.values("game")[0]).tap("delete-game").reload()
    tab.database.error = Silent
    assert WAITING not in tab.tap("rematch").storage and not tab.games


def test_waiting_1_and_a_line_that_cannot_be_read_both_reach_the_history():
    text = fixture("waiting-1.jsonl")
    tab = Tab({WAITING: text + "{broken"})
    assert sorted(row.record for row in tab.database.in_order()) == sorted(
        [*text.splitlines(), "{broken"]
    )
    assert WAITING not in tab.storage


def test_games_that_a_full_history_refuses_count_already():
    tab = Tab().go_to("rivals").tap("daily").tap("play-daily")
    transact = tab.database.transact

    async def full(mode, work):
        if mode == "readwrite":
            raise Refused
        return await transact(mode, work)

    tab.database.transact = full
    tab.play_until("final").tap("rematch").go_to("rivals")
    assert "1 day in a row" in tab.text and tab.text.count("Won: ") and not tab.games
    assert tab.tap("daily").values("share-daily")


def test_the_notice_goes_when_another_tab_has_stored_the_games():
    tab = finished()[0].tap("rematch")
    assert Tab(tab.storage).games and tab.send().model.notice is None
