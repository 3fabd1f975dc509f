import wette
from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.view import Phase
from wette.ui.state.jobs import Pause
from wette.ui.state.messages import Back, Done, VisibilityChanged


def watching():
    game = played(new_game(bots=["steady"]), 1, Phase.STEER)
    return Tab(stored(game))


def test_one_person_against_computers_never_sees_a_curtain():
    tab = Tab(stored(new_game(NAMES[:4], bots=["random", "steady", "expert"])))
    while tab.screen != "final":
        assert tab.step().screen != "curtain"


def test_computers_alone_play_to_the_last_result():
    tab = Tab(stored(new_game(bots=["random", "steady"]))).wait()
    assert (tab.screen, tab.game.phase) == ("result", Phase.OVER)


def test_a_computer_shows_its_move_before_it_makes_it_and_can_be_hurried():
    tab = watching()
    moves = tab.game.moves
    assert isinstance(tab.running[0], Pause)
    plan = tab.tap("hurry").do_job().scene.plan
    assert tab.game.moves == moves
    assert tab.tap("hurry").game.moves[len(moves)] == plan


def test_a_computer_waits_while_nobody_is_looking():
    assert watching().running and not watching().send(VisibilityChanged(False)).running
    assert not watching().tap("rules").running


def test_a_late_answer_counts_for_nothing():
    tab = watching().do_job()
    (thinking,) = tab.running
    plan = tab.do_job().scene.plan
    game = tab.do_job().game
    assert tab.send(Done(thinking, plan)).game == game


def test_a_computers_bet_leaves_a_persons_selection_alone():
    tab = Tab(stored(new_game(bots=["steady"]))).tap("throw").tap("card", "four").wait()
    assert (tab.game.view(None).waiting, tab.scene.picked) == ((0,), ("four",))


def test_the_coach_is_for_the_player_who_asked():
    tab = Tab(stored(new_game().play("throw 2 3 4 5 5")))
    tab.tap("player", 0).tap("coach", 0).send(Back()).reload()
    assert "%" not in tab.tap("open").wait().text and ("hint", "") not in tab.controls
    tab.tap("card", "pair").tap("confirm").tap("open").wait()
    chance = wette.advise(tab.scene.view).chances["large_straight"]
    assert f'label="Large straight, 9 points, {chance:.0%}' in tab.frame.html
    assert "chance after your re-rolls" in tab.text
    assert tab.tap("hint").wait().frame.announcement.startswith("Play ")
    tab.tap("card", "large_straight").tap("confirm").wait()
    for position in range(4):
        tab.tap("die", position)
    assert "1 die: 56%" in tab.text
    assert tab.tap("hint").wait().frame.announcement.startswith("Keep ")
