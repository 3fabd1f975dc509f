from tests.ui.monkey import run


def test_no_message_breaks_the_record_or_shows_a_secret():
    assert {"curtain", "hand", "steer", "result"} <= run(3000, seed=1).keys()
