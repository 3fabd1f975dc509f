"""A match that is abandoned, shared, backed up or shown in the history."""

from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.view import Phase
from wette.formats.links import game_fragment
from wette.formats.matches import match_games, rematch
from wette.ui.widgets.standings import match_leaders, standings

FIRST = played(new_game(NAMES[:3], meta={"match": []}))
SECOND = played(rematch(FIRST, ""), seed=2)
THIRD = played(rematch(SECOND, ""), 2, Phase.STEER)
LAST = played(THIRD)


def scores(game):
    return [view.scores for view in match_games(game)]


def test_standings_count_finished_games_alone():
    wins = [[FIRST.winner, SECOND.winner].count(seat) for seat in range(3)]
    points = map(sum, zip(FIRST.scores, SECOND.scores, strict=True))
    assert standings(match_games(THIRD)) == list(zip(wins, points, strict=True))


def test_abandoning_asks_whether_this_game_or_the_match():
    tab = Tab(stored(THIRD)).tap("menu").tap("ask-abandon")
    assert "this game, or the match?" in tab.text and "after game 2 of 3" in tab.text
    tab.tap("abandon-game").reload()
    assert tab.game.table == THIRD.table
    assert (tab.game.moves, scores(tab.game)[:2]) == ((), [FIRST.scores, SECOND.scores])
    assert tab.tap("menu").tap("ask-abandon").tap("abandon").reload().game is None


def test_a_link_carries_the_match_during_a_game_and_between_two():
    tab = Tab().follow(game_fragment(THIRD))
    assert "after game 2 of 3" in tab.text
    assert scores(tab.tap("play-on").game) == scores(THIRD)
    between = Tab().follow(game_fragment(SECOND)).tap("play-on")
    assert scores(between.game) == [FIRST.scores, SECOND.scores, (0, 0, 0)]


def test_a_match_is_not_replaced_unasked_even_before_a_games_first_throw():
    tab = Tab(stored(rematch(FIRST, ""))).follow(game_fragment(new_game()))
    assert "Your whole match ends" in tab.text and not tab.values("play-on")


def test_a_backup_between_two_games_carries_the_match():
    old = Tab(stored(SECOND), [FIRST]).go_to("history").tap("tab", "backup").tap("back-up")
    new = Tab().go_to("open").choose_file(old.download.text).tap("restore")
    assert list(new.games.values()) == [FIRST, SECOND]
    new.tap("unfinished").tap("play-on")
    assert scores(new.game) == [FIRST.scores, SECOND.scores, (0, 0, 0)]


def test_the_history_has_the_matchs_result():
    tab = Tab(games=[FIRST, SECOND, LAST]).go_to("history")
    (champion,) = match_leaders(match_games(LAST))
    assert f"{NAMES[champion]} won the match" in tab.text and "Match: game 2 of 3" in tab.text
    wins = [FIRST.winner, SECOND.winner, LAST.winner].count(champion)
    points = sum(game[champion] for game in scores(LAST))
    dialog = tab.tap("game", tab.values("game")[0]).text
    assert f"Points {NAMES[champion]} {wins} {points}" in dialog
