"""The review's overview, its charts, and trying a decision again."""

import re
from itertools import combinations, pairwise
from math import dist

import pytest

import wette
from tests.tables import NAMES, after, new_game, played, stored
from tests.ui.tab import Parsed, Tab
from wette.formats.meta import Copy, copy_for, with_meta
from wette.ui.pages.review.chart import SYMBOL_SIZE, score_chart
from wette.ui.state.effects import Sound
from wette.ui.state.messages import Back
from wette.ui.words.review import evidence_text, moment_text

BLUNDER = "throw 2 3 4 5 5, bet 0 large_straight, bet 1 small_straight, stand"
FINISHED = played(after(new_game(), BLUNDER), level="expert")


def reviewing(game):
    return Tab(stored(game)).tap("page", "review")


def test_a_key_moment_says_why_and_can_be_tried_again_without_touching_the_game():
    tab = reviewing(FINISHED)
    assert "Keeping 2, 3, 4, 5 was better. That gives Large straight a better chance." in tab.text
    saved, effects = dict(tab.storage), len(tab.effects)
    assert tab.tap("retry", 3).screen == "steer" and "Try it again for Ada" in tab.text
    assert "Round 1 · 2 re-rolls left" in tab.text
    assert "Keeping 2, 3, 4, 5 was better" in tab.tap("stand").frame.announcement
    assert re.search(r"The chance: [1-5]\d% instead of 0%", tab.text)
    for position in range(4):
        tab.tap("die", position)
    assert "a good move" in tab.tap("reroll").text
    assert (tab.storage, tab.game) == (saved, FINISHED)
    assert all(isinstance(effect, Sound) for effect in tab.effects[effects:])
    assert tab.tap("back").screen == "review"


def test_each_player_has_an_accuracy_and_is_praised_before_any_mistake():
    tab, found = reviewing(FINISHED), wette.review(FINISHED)
    shown = re.findall(r'data-accuracy="(\d)">(\d+)<', tab.frame.html)
    assert shown == [(str(seat), str(value)) for seat, value in enumerate(found.accuracy)]
    praise = tab.text[: tab.text.index("was better")]
    assert tab.values("replay")[:2] == [str(move.move) for move in found.best_moves]
    assert all(moment_text(move, FINISHED.table) in praise for move in found.best_moves)
    assert not re.search(r"\d\.\d|%", tab.text.split("Scores after")[0])


def test_neighbours_who_made_the_same_best_move_are_praised_in_different_words():
    bets = ", ".join(f"bet {seat} large_straight" for seat in range(3))
    game = after(new_game(NAMES[:3]), f"throw 2 3 4 5 6, {bets}, stand")
    texts = [moment_text(move, game.table) for move in wette.review(game).best_moves]
    assert len({text.split("Large straight. ")[1] for text in texts}) == 3


def test_the_chances_behind_a_verdict_say_whose_they_are():
    game = after(new_game(), "throw 2 3 4 5 5, bet 0 joker, bet 1 four, stand")
    bet, stand = (wette.review(game).steps[move] for move in (2, 3))
    assert moment_text(bet, game.table).endswith("was better. That was more likely to score.")
    assert re.fullmatch(r"The chances: \d+% for .+, <?\d+% for Four of a kind.", evidence_text(bet))
    assert moment_text(stand, game.table).endswith("spoil Small straight, if someone hid it.")
    assert re.fullmatch(r"Its chance falls from 100% to <?\d\d?%.", evidence_text(stand))


@pytest.mark.parametrize(("faces", "scored"), [("5 5 1", True), ("5 1 1", False)])
def test_a_long_shot_that_came_off_is_a_mistake_that_scored_anyway(faces, scored):
    moves = f"throw 2 3 4 5 5, bet 0 three, bet 1 four, reroll 0 1 2, throw {faces}, stand"
    text = reviewing(played(after(new_game(), moves), level="expert")).text
    assert "Bo bet Four of a kind. " in text.split("The moments that mattered")[1]
    assert ("This time, Four of a kind scored anyway!" in text) == scored


def test_a_rival_is_rated_but_not_praised():
    tab = reviewing(played(new_game(bots=["steady"])))
    praise = tab.text.split("The best move ")[1].split("The moments")[0]
    assert len(tab.page.having("data-accuracy")) == 2 and "Ada" in praise and "Bo" not in praise


def test_each_round_can_be_replayed_as_soon_as_it_is_reviewed():
    tab = Tab(stored(FINISHED))
    tab.start = lambda job, send: tab.running.append(job) or (lambda: tab.running.remove(job))
    tab.tap("page", "review").do_job()
    for done in range(3):
        assert tab.values("round") == [str(number + 1) for number in range(done)]
        assert f"every move… Round {done + 1} of 10" in tab.text
        assert not tab.page.having("data-accuracy") and "was better" not in tab.text
        tab.do_job()
    assert "Round 3: Ada threw" in tab.tap("round", 3).text
    assert tab.wait().screen == "replay"
    assert len(tab.tap("back").page.having("data-accuracy")) == 2
    assert len(tab.values("round")) == len(FINISHED.settled)


def test_a_verdict_goes_when_other_dice_or_cards_are_chosen():
    tab = reviewing(FINISHED).tap("retry", 3)
    for position in range(4):
        tab.tap("die", position)
    assert "a good move" in tab.tap("reroll").text
    assert "a good move" in tab.tap("player", 0).send(Back()).text
    assert "Which dice would you keep?" in tab.tap("die", 0).text
    tab.tap("back").tap("replay", 3).tap("replay", 2).tap("retry", 2)
    assert "What would you bet?" not in tab.tap("card", "four").tap("confirm").text
    assert "What would you bet?" in tab.tap("card", "pair").text


def test_a_hint_is_not_blamed_after_a_seat_has_changed_hands():
    tab = Tab(stored(new_game(bots=["steady"], first=1).play("throw 1 1 2 2 3"))).wait()
    hint, index = wette.advise(tab.game.view(0), 1).move, len(tab.game.moves)
    tab.tap("card", hint.cards[0]).tap("confirm")
    game = played(tab.tap("player", 1).type("reseat", "expert", 1).game, 1)

    def blamed(game):
        return index in [mistake.move for mistake in wette.review(game).mistakes]

    assert not blamed(game) and not blamed(copy_for(Copy.LINK, game))
    assert blamed(with_meta(game, earlier_bots=None))
    for junk in "expert", [None], [[None]], [[None, []]]:
        assert blamed(with_meta(game, earlier_bots=junk))


def test_a_bet_is_tried_again_from_what_its_player_could_know():
    def retried(shown):
        game = after(new_game(), f"throw 2 3 4 5 5, bet 0 {shown}, bet 1 four, stand")
        return (
            reviewing(played(game))
            .tap("replay", 0)
            .tap("replay", 1)
            .tap("replay", 2)
            .tap("retry", 2)
        )

    tab = retried("pair")
    assert tab.screen == "hand" and tab.frame == retried("three").frame
    assert "was better" in tab.tap("card", "four").tap("confirm").text
    assert "a good move" in tab.tap("card", "small_straight").tap("confirm").text
    assert tab.tap("player", 0).frame.dialog and not tab.send(Back()).frame.dialog
    assert tab.tap("rules").frame.dialog and not tab.send(Back()).frame.dialog
    assert tab.send(Back()).screen == "replay"


def test_a_forced_card_is_neither_praised_nor_tried_again():
    game = played(new_game())
    tab, steps = reviewing(game), wette.review(game).steps
    forced = [step.move for step in steps if getattr(step, "forced", False)]
    assert len(forced) == 2
    for move in range(len(steps)):
        assert ("no other card" in tab.tap("replay", move).text) == (move in forced)
        assert move not in forced or not (tab.values("retry") or "!" in tab.text)


@pytest.mark.parametrize(
    ("table", "charted"), [({}, True), ({"sets": 2}, False), ({"names": NAMES[:3]}, False)]
)
def test_the_chance_to_win_is_charted_where_it_is_known(table, charted):
    tab = reviewing(played(new_game(**table)))
    labels = [chart["aria-label"] for chart in tab.page.elements if chart.get("class") == "chart"]
    assert [label.split(".")[0] for label in labels[1:]] == ["The chance to win"] * charted


@pytest.mark.parametrize("seed", range(12))
def test_each_line_and_symbol_ends_at_its_score(seed):
    game = played(new_game(NAMES[: 2 + seed % 4]), 1 + seed % 10, seed=seed, level="random")
    elements, colours = Parsed(str(score_chart(game.view(None)))).elements, {}
    for group, line in pairwise(elements):
        if group.get("class") == "chart-line":
            colours[group["data-colour"]] = float(line["d"].split()[-1])
    symbols = {
        group["data-colour"]: tuple(map(float, re.findall(r"[\d.]+", group["transform"])))
        for group in elements
        if group.get("class") == "chart-symbol"
    }
    assert {colour: y for colour, (_, y) in symbols.items()} == colours
    heights = [colours[seat.colour] for seat in game.table.seats]
    for one, other in combinations(range(len(heights)), 2):
        lead, above = game.scores[one] - game.scores[other], heights[other] - heights[one]
        assert (lead > 0, lead < 0) == (above > 0, above < 0)
    assert all(dist(*two) >= SYMBOL_SIZE - 0.2 for two in combinations(symbols.values(), 2))
