from tests.browser.playing import play_until
from tests.tables import new_game, played, stored


def test_a_game_can_be_finished(open_game):
    page = open_game(stored(played(new_game(), 9)))
    play_until(page)
    page.wait_for_function("async () => (await indexedDB.databases()).length")
    assert page.query_selector("#notice") is None
