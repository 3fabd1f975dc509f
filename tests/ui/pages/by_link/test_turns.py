"""Two people play apart: whole games, what each sees, and links that come twice, late or broken."""

from random import Random

import pytest

from tests.apart import turns
from tests.tables import stored
from tests.ui.pages.by_link.playing import (
    answer,
    arrive,
    link,
    play_on,
    play_turn,
    sent_game,
    start,
)
from tests.ui.tab import ADDRESS, Tab
from wette.engine.game import Game, replay_moves
from wette.formats.decks import SHIPPED
from wette.formats.turns import read_turn_link, seat_due, seeded_throw, turn_fragment
from wette.ui.state.jobs import FetchUpdate, Pause, Roll
from wette.ui.state.messages import Back, Blurred, Done, Input, VisibilityChanged


class OneTable(Tab):
    """A device that is passed round, and whose dice fall as those of a game by link do."""

    def start(self, job, send):
        if not isinstance(job, Roll):
            return super().start(job, send)
        send(Done(job, seeded_throw(self.game)))
        return lambda: None


def marks(tab):
    """Returns the dice and the scores on the screen."""
    return [die["data-face"] for die in tab.page.having("data-face")], tab.frame.recap


@pytest.mark.parametrize("seed", range(8))
def test_a_game_by_link_is_at_every_turn_the_game_that_its_taps_give_at_one_table(seed):
    """Each turn is played on the player's own device, on a reloaded one, or on a fresh one."""
    chance, devices = Random(seed), [Tab(seed=seed), Tab(seed=seed + 100)]
    rules = [rule for rule in ("sets", "joker") if chance.random() < 0.5]
    tab, seat = start(devices[0], rules=rules, deck=chance.choice(SHIPPED)), 0
    begun = tab.model.link_games[0].game
    table = OneTable(stored(Game(begun.table, {"id": begun.meta["id"]})))
    while tab.screen != "final":
        if tab.screen == "send":
            assert (sent_game(tab).moves, tab.frame.seat) == (table.game.moves, 1 - seat)
            assert (table.frame.seat if table.screen == "curtain" else table.scene.thrower) != seat
            address, seat = link(tab), 1 - seat
            tab = chance.choice((devices[seat], devices[seat].reload(), Tab()))
            assert arrive(tab, address)[-1] == "curtain" and tab.frame.seat == seat
            tab.tap("open")
        if table.screen == "curtain":
            table.tap("open")
        assert (tab.screen, marks(tab)) == (table.screen, marks(table))
        moving = ("throw", "card", "confirm", "die", "reroll", "stand", "finish")
        tap = chance.choice([control for control in table.controls if control[0] in moving])
        tab.tap(*tap), table.tap(*tap)
    assert sent_game(tab).settled == table.game.settled
    other = devices[1 - seat]
    assert arrive(other, link(tab))[-2:] == ["result", "final"]
    assert [game.moves for game in other.games.values()] == [table.game.moves]
    assert all("wette:game" not in device.storage for device in devices)


def test_the_receiver_watches_each_re_roll_and_the_reveal_before_their_turn():
    game = next(one for one in turns()[2:] if len(one.settled[-1].rerolls) == 2)
    missed, tab = game.settled[-1], Tab().follow(turn_fragment(game)).tap("go-on")
    seen = []
    while tab.running:  # It runs by itself as far as the result.
        assert tab.screen == "watch" and not tab.page.having("data-owner")
        seen.append(tuple(int(die["data-face"]) for die in tab.page.having("data-face")))
        tab.do_job()
    assert seen == [missed.rolls[0]] * 2 + [missed.rolls[1]] * 2
    assert tab.screen == "result" and "data-beats" in tab.frame.html and not tab.offers("throw")
    assert (tab.tap("go-on").screen, tab.frame.seat) == ("curtain", seat_due(game))
    assert tab.reload().follow(turn_fragment(game)).screen == "curtain"


def test_what_was_missed_waits_while_nobody_looks():
    tab = Tab().follow(turn_fragment(turns()[3])).tap("go-on")
    assert isinstance(tab.running[-1], Pause)
    assert not tab.tap("menu").running and tab.tap("back").running
    assert Pause not in map(type, tab.tap("menu").tap("page", "lesson").running)
    assert not tab.tap("back").send(VisibilityChanged(False)).running


@pytest.mark.parametrize("sets", [1, 2])
def test_no_screen_depends_on_the_face_down_card_in_a_link(sets):
    game = turns(sets=sets)[4]
    before, frames = replay_moves(game, game.moves[:-1]), []
    for bet in before.view(seat_due(before)).legal_moves()[:: 4 * sets]:
        tab = Tab().follow(turn_fragment(before.play(bet)))
        frames.append([tab.frame])
        while tab.screen != "steer":
            tab.tap("go-on") if tab.offers("go-on") else tab.step()
            frames[-1].append(tab.frame)
        assert "bet " not in "".join(tab.storage.values())
    assert len(frames) > 1 and all(one == frames[0] for one in frames)


def test_a_newcomer_learns_who_invites_them_takes_the_lesson_and_comes_back():
    tab = Tab().follow(play_turn(start()))
    assert "Ada invites you to a game" in tab.text and tab.storage == {}
    assert tab.type("my-name", "Boris").tap("page", "lesson").screen == "throw"
    assert tab.model.on_offer and tab.tap("back").tap("go-on").screen == "curtain"
    assert tab.tap("open").tap("menu").tap("page", "lesson").tap("back").screen == "curtain"
    assert [seat.name for seat in read_turn_link(play_turn(tab)).table.seats] == ["Ada", "Boris"]


def test_the_same_link_gives_the_same_dice_on_any_device():
    address = turn_fragment(turns()[3])
    answers = set()
    for seed in range(2):
        tab = Tab(seed=seed)
        arrive(tab, address)
        tab.tap("open").tap("card", tab.values("card")[0]).tap("confirm").tap("reroll")
        tab.tap("reroll").tap("throw").tap("card", tab.values("card")[0]).tap("confirm")
        answers.add(link(tab))
    assert len(answers) == 1


def test_a_turn_that_is_broken_off_goes_on_where_it_was():
    tab, address = Tab(), turn_fragment(turns()[3])
    arrive(tab, address)
    tab.tap("open").tap("card", tab.values("card")[0]).tap("confirm").tap("reroll")
    dice, on_offer = marks(tab), tab.model.on_offer
    assert (tab.reload().follow(on_offer).screen, marks(tab), tab.model.notice) == (
        "steer",
        dice,
        None,
    )
    assert (tab.reload().follow(address).screen, marks(tab)) == ("steer", dice)


def test_an_older_link_shows_the_game_as_it_stands():
    ada, bo = start(), Tab()
    links = play_on(ada, bo, 5)
    storage = dict(ada.storage)
    for address in links[:-1]:
        assert link(ada.follow(address)) == links[-1] and "older link" in ada.text
    assert ada.storage == storage


def test_the_senders_own_link_opens_no_hand():
    ada = start()
    address = play_on(ada, Tab(), 3)[-1]
    assert (ada.follow(address).screen, ada.frame.seat) == ("send", 1)
    assert "older" not in ada.text and not ada.offers("open")
    # In a browser that does not know her, she is taken for Bo, but only until his answer comes.
    elsewhere = Tab()
    assert arrive(elsewhere, address)[-1] == "curtain" and "Your turn, Bo" in elsewhere.text
    assert arrive(elsewhere, answer(Tab(), address))[-1] == "curtain"
    assert elsewhere.frame.seat == 0 and len(elsewhere.model.link_games) == 1
    # What she then sends from there moves the game on at home too.
    assert ada.follow(play_turn(elsewhere)).screen == "send" and "Waiting for Bo" in ada.text


@pytest.mark.parametrize("choice", ["keep-mine", "take-link"])
def test_a_link_that_does_not_continue_the_game_asks(choice):
    ada = start()
    address = play_on(ada, Tab(), 3)[-1]
    first, second = answer(Tab(seed=2), address), answer(Tab(seed=3), address)
    mine, storage = answer(ada, first), dict(ada.storage)
    assert "does not continue your game" in ada.follow(second).text and ada.storage == storage
    ada.tap(choice)
    counts = read_turn_link(mine if choice == "keep-mine" else second)
    assert [one.game.moves for one in ada.reload().model.link_games] == [counts.moves]


def test_a_link_counts_as_sent_only_once_the_share_sheet_has_taken_it():
    tab = start(Tab(can_share=True))
    address = play_turn(tab)
    assert tab.tap("send-link").running[-1].text == address and address.startswith(ADDRESS)
    assert "Nothing was sent" in tab.answer(None).text
    assert "Send the link to Bo" in tab.reload().text
    tab.tap("link-game", tab.values("link-game")[0]).tap("send-link").answer(False)
    assert [field["value"] for field in tab.page.having("readonly")] == [address]
    assert "Waiting for Bo" in tab.tap("send-link").answer(True).reload().text
    tab.tap("link-game", tab.values("link-game")[0])
    assert tab.tap("send-link").running[-1].text == address


def test_a_hand_closes_when_the_player_looks_away_or_goes_back():
    tab = Tab()
    arrive(tab, turn_fragment(turns()[3]))
    for message in (Blurred(), Back()):
        tab.tap("open").tap("card", tab.values("card")[0])
        assert tab.send(message).screen == "curtain"
    assert not tab.tap("open").offers("confirm")


def test_the_coach_helps_only_the_player_who_asks_for_it():
    ada, bo = start(), Tab()
    arrive(bo, play_turn(ada))
    assert not bo.tap("player", 0).values("coach") and not bo.offers("reseat", 0)
    bo.tap("back").tap("player", 1).tap("coach", 1).tap("back").tap("open").tap("hint").tap("hint")
    arrive(ada, link(bo.tap("confirm")))
    assert not ada.tap("open").offers("hint")


def test_a_rematch_is_one_tap_and_one_game_even_if_both_tap():
    ada, bo = start(deck="easy"), Tab()
    ended = read_turn_link(play_on(ada, bo)[-1])
    from_ada, from_bo = play_turn(ada.tap("rematch")), play_turn(bo.tap("rematch"))
    again = read_turn_link(from_ada)
    assert (again.table.first, again.table.deck) == (1, ended.table.deck)
    assert again.moves[0] != ended.moves[0]
    assert ada.follow(from_bo).screen == "send"
    assert arrive(bo, from_ada) == ["curtain"]
    play_on(bo, ada)
    for tab in (ada, bo):
        first, second = tab.games.values()
        assert first.meta["people"] == second.meta["people"]


def test_a_second_tab_follows_and_its_late_tap_is_dropped():
    first = Tab()
    arrive(first, address := turn_fragment(turns()[3]))
    second = Tab(first.storage).follow(address).tap("open")
    second.tap("card", second.values("card")[0])
    sent = play_turn(first)
    assert link(second.send(Input("confirm"))) == sent


def test_a_whole_turn_needs_no_storage():
    tab = Tab()
    tab.disk.full = True
    arrive(tab, turn_fragment(turns()[3]))
    assert "cannot save" in tab.text
    assert len(read_turn_link(play_turn(tab.tap("dismiss"))).settled) == 3 and not tab.model.notice


@pytest.mark.parametrize(
    ("damage", "sentence"),
    [(lambda text: text[:90], "cut short"), (lambda text: text[:30] + text[31:], "damaged")],
)
def test_a_broken_link_gets_a_sentence_and_changes_nothing(damage, sentence):
    ada = start()
    fragment = answer(Tab(), play_turn(ada)).partition("#")[2]
    storage = dict(ada.storage)
    assert sentence in ada.follow(damage(fragment)).text and ada.storage == storage


def test_a_link_from_a_newer_release_fetches_it_or_says_why_not():
    tab = Tab().follow("#turn=2.abcZ")
    assert tab.running == [FetchUpdate()] and tab.model.on_offer == "#turn=2.abcZ"
    assert "while you are offline" in tab.answer(None).text
    tab.tap("fetch-update").answer(False)
    assert "needs a newer Wette" in tab.text and "offline" not in tab.text
    assert not tab.model.on_offer and not tab.running


def test_a_pasted_link_opens_in_a_copy_without_an_address():
    address = play_turn(start(Tab(address="")))
    tab = Tab(address="").go_to("open").type("link", address).tap("open-link")
    assert address.startswith("#turn=1.") and tab.tap("go-on").screen == "curtain"


def test_a_sender_whom_a_browser_does_not_know_can_say_who_she_is():
    address, elsewhere = play_on(start(), Tab(), 3)[-1], Tab()
    assert "I am Ada" in elsewhere.follow(address).text
    assert "Waiting for Bo" in elsewhere.tap("other-seat").text and link(elsewhere) == address
    assert arrive(elsewhere, answer(Tab(), address))[-1] == "curtain" and elsewhere.frame.seat == 0


def test_a_browser_that_has_played_the_wrong_seat_is_asked_again_or_can_be_told():
    address = play_on(start(), Tab(), 3)[-1]
    mistaken, in_step = Tab(seed=2), Tab(seed=3)
    answer(mistaken, address)
    reply = answer(in_step, address)
    assert mistaken.follow(reply).tap("take-link").screen == "greeting"
    assert "I am Ada" in in_step.tap("menu").text
    for tab in mistaken, in_step.tap("other-seat"):
        while tab.offers("go-on"):
            tab.tap("go-on")
        assert (tab.screen, tab.frame.seat, len(tab.model.link_games)) == ("curtain", 0, 1)
        assert tab.model.link_games[0].game.moves == read_turn_link(reply).moves


def test_the_word_on_an_older_link_goes_when_the_current_one_is_opened():
    ada = start()
    older, _, current = play_on(ada, Tab(), 3)
    assert "older link" in ada.follow(older).text and "older link" not in ada.follow(current).text


def test_a_rematch_reminds_of_a_result_that_has_not_been_sent():
    ada, bo = start(deck="easy"), Tab()
    play_on(ada, bo)
    last = next(tab for tab in (ada, bo) if tab.model.link_games[0].needs_player)
    reminded = [tab for tab in (ada, bo) if "result too" in tab.tap("rematch").text]
    assert reminded == [last]


def test_the_set_up_offers_the_coach_only_to_whoever_plays_here():
    tab = Tab().tap("by-link")
    assert tab.tap("seat", 0).values("coach") and not tab.tap("back").tap("seat", 1).values("coach")
