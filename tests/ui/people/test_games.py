"""Each game counts once and for the right people, however it arrived."""

import pytest

import wette
from tests.formats.samples import dumps_backup
from tests.tables import new_game, played, stored
from tests.ui.family import Device
from wette.formats.links import game_fragment, read_file_or_link


def test_a_game_of_the_day_from_a_file_is_someone_elses_and_from_a_backup_ones_own():
    sender = Device().today().tap("play-daily").finish(0)
    for text in (sender.file(), wette.dumps(sender.game)):
        tab = Device().open_file(text).tap("keep-game")
        assert "Someone else’s game" in tab.go_to("history").text and tab.rows() == []
        assert (
            "in a row" not in tab.today().text and "practice" not in tab.tap("play-daily").game.meta
        )
    tab = Device().restore(sender.backup()).today()
    assert "1 day in a row" in tab.text and tab.tap("play-daily").game.meta["practice"]


def test_a_nameless_friends_win_is_not_ones_own_until_it_is_claimed():
    tab = Device().follow(Device().alone("expert").finish(0).link()).tap("keep-game")
    assert tab.ladder() == {} and len(tab.games) == 1
    tab.go_to("history").tap("game", *tab.games).choose("claim", "Guest (Red)", 0)
    assert tab.ladder() == {"Minerva": "1 : 0"} and len(tab.games) == 1
    tab.go_to("history").tap("game", *tab.games).choose("claim", "Someone else", 0)
    assert tab.ladder() == {}


def test_a_claim_gives_a_person_one_seat_and_brings_no_stranger_along():
    tab = Device().play("Mia", "Papa").follow(Device().play("Mia", "Bo", winner=1).link())
    tab.choose("claim", "Mia", 0).choose("claim", "Mia", 1).tap("keep-game")
    assert tab.rows() == [("Mia", 2, 2), ("Papa", 0, 1)] and tab.names == ["Mia", "Papa"]


def unfinished(is_old):
    """Returns a link to a game in progress and a backup with it, from this release or the last."""
    if is_old:
        game = played(new_game(meta={"started": "2026-01-01"}), 2)
        return game_fragment(game), dumps_backup([game], [], {})
    sender = Device().seat("Ada", "Bo").tap("start").advance(2)
    return sender.link(), sender.backup()


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("by_link", [False, True])
def test_a_game_that_was_finished_here_is_not_offered_again(by_link, is_old):
    link, backup = unfinished(is_old)
    tab = Device().follow(link) if by_link else Device().restore(backup).tap("unfinished")
    tab.tap("play-on").finish().play("Mia", "Theo")
    assert "finished here already" in tab.follow(link).text and not tab.offers("play-on")
    assert "finished here already" in tab.restore(backup).text and not tab.offers("unfinished")
    assert len(tab.games) == 2


def test_a_game_that_was_begun_in_an_earlier_release_is_not_finished_twice():
    game = played(new_game(meta={"started": "2026-01-01T23:30:00-08:00"}), 2)
    tab = Device(stored(game))
    link, backup = tab.link(), tab.backup()
    tab.home().finish().play("Mia", "Theo")
    assert "finished here already" in tab.follow(link).text
    assert "finished here already" in tab.restore(backup).text
    assert tab.follow(game_fragment(played(game, 3, seed=2).before_this_round())).offers("play-on")


def test_ones_own_game_that_comes_back_stays_ones_own():
    tab = Device().play("Mia", "Bo")
    friend = Device().follow(tab.link()).tap("keep-game")
    assert not tab.follow(
        friend.go_to("history")
        .tap("game", *friend.games)
        .tap("share-game")
        .model.pages[-1]
        .fragment
    ).offers("keep-game")
    assert tab.restore(friend.backup()).rows() == [("Bo", 0, 1), ("Mia", 1, 1)]


def test_a_backup_claims_the_seats_that_a_link_left_unclaimed():
    home = Device().play("Mia", "Bo")
    phone = Device().follow(home.link()).choose("claim", "Bo, new here", 1).tap("keep-game")
    assert phone.restore(home.backup()).rows() == home.rows() and len(phone.games) == 1


def test_a_backup_never_replaces_the_ending_that_was_played_here():
    home = Device().seat("Mia", "Bo").tap("start").advance(2)
    phone = Device().follow(home.link()).choose("claim", "Bo, new here", 1).tap("play-on").finish(1)
    assert phone.restore(home.home().finish(0).backup()).rows() == [("Bo", 1, 1)]


def test_the_next_game_of_a_match_is_played_once_however_often_its_link_is_opened():
    sender = Device().seat("Mia", "Bo").tap("house").tap("match").tap("back").tap("start").finish(0)
    tab = Device().follow(link := sender.link()).choose("claim", "Bo, new here", 1)
    tab.tap("keep-game").tap("play-on").finish(1)
    assert "played on here" in tab.follow(link).text and not tab.offers("play-on")
    assert tab.rows() == [("Bo", 1, 2)]
    assert sender.tap("back").tap("rematch").game.meta["id"] == tab.game.meta["id"]


def test_two_games_with_the_same_moves_are_two_games():
    tab = Device()
    for _ in range(2):
        tab.chance.seed(1)
        tab.play("Mia", "Bo")
    first, second = tab.games.values()
    assert first.moves == second.moves and tab.rows() == [("Bo", 0, 2), ("Mia", 2, 2)]


def test_a_friends_game_of_the_day_is_practice_and_the_first_try_is_still_offered():
    tab = Device().follow(Device().today().tap("play-daily").advance(2).link()).tap("play-on")
    assert "Go on with the practice game" in tab.today().text
    assert "practice" not in tab.tap("play-daily").tap("replace-game").game.meta


def test_the_history_marks_a_first_try_and_practice_and_warns_of_the_streak():
    tab = Device().today().tap("play-daily").finish()
    first = tab.game.meta["id"]
    practice = tab.today().tap("play-daily").finish().game.meta["id"]
    assert tab.go_to("history").text.count("first try") == tab.text.count("practice") == 1
    assert "breaks its streak" in tab.tap("game", first).text
    assert "streak" not in tab.tap("back").tap("game", practice).text


def test_a_link_and_a_file_tell_of_nobodys_id():
    tab = Device().seat("Mia").alone().advance(2).tap("player", 1).type("reseat", "expert", 1)
    for copy in (read_file_or_link(tab.link()), wette.loads(tab.file())):
        assert copy.meta.keys() == {"started", "id", "faces", "handed_over", "earlier_bots"}
        assert tab.id_of("Mia") not in wette.dumps(copy)


@pytest.mark.parametrize("rounds", [2, None])
def test_a_hand_over_in_an_earlier_release_earns_no_star_after_a_claim(rounds):
    game = played(new_game(["Mia", "Pip"], ["expert"]), rounds)
    tab = Device().follow(game_fragment(game)).choose("claim", "Mia, new here", 0)
    tab = tab.tap("play-on").finish() if rounds else tab.tap("keep-game")
    assert tab.ladder("Mia") == {} and [name for name, *_ in tab.rows()] == ["Mia"]
