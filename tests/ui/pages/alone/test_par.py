"""The day's par, and the way from the first screen to today's game."""

from dataclasses import replace
from datetime import date

import pytest

from tests.tables import new_game, played, stored
from tests.ui.pages.alone.test_daily import DAY, Dated, finished
from wette.engine.moves import Bet, Reroll
from wette.strategy.par import par_game
from wette.strategy.slicing import finish
from wette.ui.draw import draw
from wette.ui.state.par import FindPar
from wette.ui.state.saving import after_reload


def shown_par(tab):
    return "".join(tab.frame.html.split("data-par>")[1:]).partition("<")[0]


@pytest.mark.parametrize("day", [DAY, "2026-12-26"])
def test_whoever_makes_the_experts_moves_plays_the_same_game_and_matches_the_par(day):
    expert = finish(par_game(date.fromisoformat(day)))
    tab = Dated().today(day).tap("play-daily")
    while tab.wait().screen != "final":
        if tab.screen == "hand":
            bets = [move for move in expert.moves if isinstance(move, Bet) and move.seat == 0]
            [card] = bets[len(tab.game.settled)].cards
            (tab if tab.scene.picked else tab.tap("card", card)).tap("confirm")
        elif tab.screen != "steer":
            tab.step()
        elif isinstance(move := expert.moves[len(tab.game.moves)], Reroll):
            for die in set(tab.scene.free_dice) ^ set(move.positions):
                tab.tap("die", die)
            tab.tap("reroll")
        else:
            tab.tap("stand")
    assert tab.game.settled == expert.settled
    assert shown_par(tab) == str(expert.scores[0]) and "You matched it!" in tab.text


@pytest.mark.parametrize(("above", "words"), [(-3, "You beat it by 3!"), (1, "1 point short")])
def test_the_final_waits_for_the_par_and_then_compares_and_announces_it(above, words):
    tab = Dated(stored(game := finished()))
    assert (tab.screen, shown_par(tab), tab.running) == ("final", "", [FindPar(tab.model.today)])
    tab.answer(par := game.scores[0] + above)
    assert (shown_par(tab), tab.running) == (str(par), [])
    assert words in tab.text and tab.frame.announcement == f"Par {par}. {words}"


def test_the_par_is_that_of_the_games_date_on_the_final_and_on_the_days_page():
    pars = [str(finish(par_game(date(2026, 12, day))).scores[0]) for day in (22, 23)]
    tab = Dated(stored(finished("2026-12-22")), [finished("2026-12-23")]).wake("2026-12-23").wait()
    assert [shown_par(tab), shown_par(tab.today())] == pars and len(set(pars)) == 2
    assert shown_par(tab.tap("back").tap("back").wait()) == pars[0]


def test_no_par_is_worked_out_for_another_game_or_before_the_day_is_played():
    for tab in (Dated(stored(played(new_game()))), Dated().today()):
        assert "Par" not in tab.wait().text and tab.model.par is None


def test_the_first_screen_leads_to_todays_game_once_one_has_been_played():
    tab = Dated()
    assert not tab.offers("daily")
    tab.today().tap("play-daily").play_until().tap("new-game").tap("start")
    tab.tap("menu").tap("ask-abandon").tap("abandon").reload().wake("2026-12-22")
    assert "Today: Luna" in tab.tap("daily").text and tab.tap("back").screen == "setup"
    assert "practice" not in tab.tap("daily").tap("play-daily").game.meta


def test_that_way_is_the_same_on_every_date_so_that_a_stored_frame_stays_true():
    model = Dated(stored(finished())).tap("new-game").model
    frame = draw(after_reload(model))
    assert 'data-action="daily"' in frame.html
    assert frame.html == draw(replace(model, today=date(2027, 1, 1))).html
