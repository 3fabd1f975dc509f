"""A table and four phones, each a browser of its own, with no network between them or at all."""

import random

from tests.browser.harness import wait_until_ready, wait_until_settled
from tests.browser.playing import faces, on_screen, put, saved, scores, screen, tap
from tests.tables import NAMES, new_game
from wette.engine.game import Game
from wette.formats.decks import shipped_deck

SEATS = range(4)
DECK = shipped_deck("easy").cards[:5]


def held(page):
    return page.eval_on_selector_all("[data-card]", "all => all.map(card => card.dataset.card)")


def dice(table):
    return "throw " + " ".join(map(str, faces(table)))


def turn_up(table, phones, bets):
    """The phone shows its card, and that card is tapped in."""
    on_screen(table, "show")
    seat = int(table.get_attribute("body", "data-seat"))
    tap(phones[seat], "turn")
    shown = phones[seat].text_content(".on-show .unseen")
    assert shown in table.locator(f'[data-card="{bets[seat]}"]').aria_snapshot()
    tap(table, "card", bets[seat])


def play_round(table, phones, model, chance):
    """Gives the `model`, a game that only the engine has touched, after the same moves."""
    moves, bets = [dice(table)], []
    for seat, phone in enumerate(phones):
        assert held(phone) == [card.id for card in model.view(None).hand(seat)]
        bets.append(chance.choice(held(phone)))
        moves.append(f"bet {seat} {bets[seat]}")
    if len(model.settled) < len(DECK) - 1:  # The last cards play themselves.
        for phone, bet in zip(phones, bets, strict=True):
            tap(phone, "card", bet)
            tap(phone, "confirm")
        turn_up(table, phones, bets)
    on_screen(table, "steer")
    if chance.random() < 0.5:
        tap(table, "reroll")
        moves += ["reroll 0 1 2 3 4", dice(table)]
    tap(table, "stand")
    if screen(table) == "show":
        for _ in phones[1:]:
            turn_up(table, phones, bets)
        for phone in phones:
            tap(phone, "next")
    for move in (*moves, "stand"):
        model = model.play(move)
    on_screen(table, "result")
    assert scores(table) == model.view(None).scores
    return model


def play_game(table, phones, chance):
    model = Game(saved(table).table)
    for _ in DECK:
        tap(table, "throw")
        model = play_round(table, phones, model, chance)
    tap(table, "finish")
    on_screen(table, "final")
    assert scores(table) == model.view(None).scores
    assert saved(table).view(None).scores == model.view(None).scores
    return model


def test_a_table_and_four_phones_play_a_game_and_a_rematch_offline(open_game, host):
    table, *phones = devices = [
        open_game(service_workers="allow", reduced_motion="reduce") for _ in range(5)
    ]
    assert all(map(wait_until_settled, devices))
    host.down = True
    for device in devices:
        device.context.set_offline(True)

    put(table, new_game(NAMES[:4], deck=DECK, meta={"own_cards": [*SEATS]}))
    tap(table, "deal")
    for seat, phone in enumerate(phones):
        phone.goto("about:blank")
        phone.goto(table.get_attribute(f'a[data-hand="{seat}"]', "href"))
        on_screen(wait_until_ready(phone), "own-hand")
        assert NAMES[seat] in phone.inner_text("header")
    tap(table, "dealt")

    chance = random.Random(1)
    first = play_game(table, phones, chance)
    for device in devices:
        tap(device, "rematch")
    second = play_game(table, phones, chance)
    assert (first.table.first, second.table.first) == (0, 1)
    assert not any(phone.evaluate("localStorage['wette:game']") for phone in phones)
