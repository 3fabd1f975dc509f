"""Visits every screen and dialog of a game, with the tables that are hardest to fit."""

from tests.apart import turns
from tests.browser.playing import at_rest, control, hide, on_screen, open_link, play_until, put, tap
from tests.tables import NAMES, after, long_deck, new_game, played
from wette.engine.view import Phase
from wette.formats.matches import rematch
from wette.formats.meta import with_meta
from wette.formats.turns import turn_fragment

AWKWARD = ("Bob 🐺", "<b>x</b> {name} %s", "W" * 40, "W" * 40, "ليلى")
FIVE = new_game(AWKWARD)
STRATEGIC = new_game(("", "Wolfgang-Maximilian von Übermorgen"), sets=2)
LOUD_ROUND = (
    "throw 3 3 4 5 1, bet 0 large_straight, bet 1 pair, bet 2 high, bet 3 small_straight, "
    "bet 4 large_straight, reroll 0 4, throw 2 6, stand"
)


def round_screens(page, table):
    """Yields each screen's name while the page shows it."""
    put(page, table)
    yield "throw"
    put(page, played(table, 0, Phase.BET))
    yield "curtain"
    tap(page, "open")
    tap(page, "card", "joker")
    yield "hand"
    while page.query_selector('[data-action="confirm"][aria-disabled]:not([data-guarded])'):
        tap(page, "card", "pair")
    tap(page, "confirm")
    yield "next curtain"
    put(page, played(table, 0, Phase.STEER))
    yield "steer with a made card"
    put(page, played(table, 8, Phase.STEER))
    tap(page, "die", 1)
    yield "steer"
    tap(page, "stand")
    yield "result"
    put(page, played(table))
    yield "final"


def extra_screens(page):
    """Yields the screens of the coach, real dice, own cards, matches, computers and the lesson."""
    coached = with_meta(FIVE, coach=[0, 1, 2, 3, 4])
    put(page, played(coached, 0, Phase.BET))
    tap(page, "open")
    tap(page, "hint")
    page.wait_for_selector(".hinted")
    yield "hand with the coach"
    put(page, played(with_meta(STRATEGIC, coach=[0, 1]), 2, Phase.STEER))
    page.wait_for_selector(".coach")
    yield "steer with the coach"
    bets = ", ".join(f"bet {seat} c1" for seat in range(5))
    put(page, after(new_game(AWKWARD, deck=long_deck(12)), f"throw 6 6 6 5 1, {bets}"))
    yield "steer with twenty cards at stake"
    put(page, played(with_meta(FIVE, dice="real"), 2))
    tap(page, "throw")
    tap(page, "face", 4)
    yield "enter"
    own = with_meta(FIVE, own_cards=[0, 1, 2, 3], dice="real", match=[])
    put(page, own)
    yield "throw with own cards"
    put(page, played(own, 0, Phase.BET).play("bet 4 pair"))
    yield "show"
    tap(page, "card", "large_straight")
    yield "steer with own cards"
    tap(page, "stand")
    for _ in range(2):
        tap(page, "card", "four")
    yield "show after the steering"
    tap(page, "card", "pair")
    yield "result with own cards"
    put(page, after(with_meta(FIVE, own_cards=[1, 2, 3, 4]), "throw 6 6 6 6 6, bet 0 pair"))
    yield "curtain until own cards are laid"
    put(page, played(with_meta(STRATEGIC, own_cards=[0, 1]), 0, Phase.BET))
    yield "show with two sets"
    put(page, after(new_game(AWKWARD, ["steady"] * 4), LOUD_ROUND))
    yield "result with a headline"
    put(page, played(rematch(played(new_game(NAMES, meta={"match": []})), "")))
    yield "final of a match"
    hide(page)  # A computer player waits while nobody is looking.
    put(page, played(new_game(AWKWARD, ["steady"] * 4), 3, Phase.STEER))
    yield "watch"
    put(page, played(new_game(AWKWARD[2:4], ["steady"], sets=2), 1, Phase.STEER))
    yield "watch with two sets"
    hide(page, False)
    put(page, None)
    tap(page, "page", "lesson")
    on_screen(page, "throw")
    tap(page, "throw")
    yield "lesson"
    tap(page, "back")


def link_screens(page):
    """Yields the screens of a turn in a game by link, and those of its end."""
    games = turns(AWKWARD[1:3], sets=2)
    hide(page)  # What was missed then waits for taps.
    open_link(page, turn_fragment(games[-3]))
    tap(page, "go-on")
    yield "missed steering"
    play_until(page, "result")
    yield "missed result"
    tap(page, "go-on")
    yield "curtain by link"
    play_until(page, "send")
    yield "send"
    tap(page, "copy-link")
    control(page, "new-game").wait_for()
    yield "sent"
    open_link(page, turn_fragment(turns(AWKWARD[1:3], seed=2)[-2]))
    play_until(page, "final")
    yield "final to send"
    tap(page, "copy-link")
    page.wait_for_selector(".posted")
    yield "final that is sent"
    tap(page, "new-game")
    hide(page, False)


def other_screens(page):
    """Yields the set-up screen, the dialogs and the review, all of which may scroll."""
    put(page, None)
    yield "setup"
    yield from _dialogs(page, "seat 0", "house")
    tap(page, "menu")  # On a low screen, people's faces take the room of the rules' button.
    yield from _dialogs(page, "rules")
    tap(page, "seat", 1)
    tap(page, "level", "steady")
    yield "seat of a computer player"
    tap(page, "back")
    put(page, played(FIVE, 3, Phase.STEER))
    yield from _dialogs(page, "menu", "log", "player 1")
    page.click(".shown button")
    yield "card"
    tap(page, "back")
    put(page, played(rematch(played(with_meta(FIVE, match=[])), "")))
    yield "match"
    tap(page, "page", "review")
    page.wait_for_selector("[data-accuracy]")
    yield "review"
    tap(page, "replay", 0)
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowLeft")
    yield "replay"
    tap(page, "back")
    tap(page, "back")


def _dialogs(page, *names):
    for name in names:
        tap(page, *name.split())
        at_rest(page)
        yield name
        tap(page, "back")
