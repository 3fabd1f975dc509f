"""Fuzzes the loop with random messages, including stale ones, and checks it after each.

python -m tests.ui.monkey 1000000 [SEED]
"""

import html
import random
import re
import sys
from collections import Counter, deque
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache, reduce

import wette
from tests.apart import turns
from tests.formats.samples import fixture
from tests.tables import NAMES, new_game, played, stored
from tests.ui.tab import Tab
from wette.browser.history.database import Silent
from wette.engine.game import Game
from wette.engine.moves import Bet, Throw
from wette.engine.view import Phase
from wette.formats.daily import daily_result, is_first_try
from wette.formats.decks import SHIPPED, shipped_deck
from wette.formats.identity import game_key, player_ids
from wette.formats.link_games import dumps_link_games, find_game
from wette.formats.people import loads_people
from wette.formats.turns import continues, turn_fragment
from wette.site.catalogues import compile_catalogues
from wette.ui.draw import draw
from wette.ui.pages.by_link.turn import TurnPage
from wette.ui.play.moves import AskCoach, ChooseMove
from wette.ui.state.controls import PageName
from wette.ui.state.messages import (
    Back,
    Crashed,
    Done,
    Input,
    LinkOpened,
    ProblemFound,
    StorageChanged,
    VisibilityChanged,
)
from wette.ui.state.notices import GAME_UNSAVED
from wette.ui.state.own_cards import OwnCardsRound

RUBBISH = ("", "0", "7", "-1", "99999", "joker", "card 9 pair", "٣", "<b x>", "{name}", "a" * 500)
TEXTS = (*RUBBISH, "Mia", "Ada", "Red", "de", "fr", "en", "dark", "easy", "hard", "#game=1.AAAA")
ONWARD = {"start", "throw", "open", "card", "confirm", "reroll", "stand", "finish", "face", "enter"}
ONWARD |= {"back", "rematch", "new-game", "go-on", "link-game"}
REPLACING = {"replace-game", "abandon-game", "play-on"}
MESSAGES_A_TAB = 500


class Monkey:
    """Sends random messages to one tab, and checks the app's invariants after each."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        storage, has_family = any_storage(self.chance), self.chance.random() < 0.5
        storage |= {"wette:people": fixture("people-1.json")} if has_family else {}
        self.tab = Tab(storage, finished_games() if has_family else (), seed)
        # The chance of a tap that moves the game on. Some monkeys finish games, and some roam.
        self.onward_share = self.chance.choice((0.2, 0.6, 0.9))
        self.past = deque([Back()], maxlen=300)
        self.saves = deque(["rubbish", None], maxlen=50)
        self.frame = self.tab.frame
        # The chance of a tap towards a new game of the day: during a first try, and otherwise.
        self.daily_shares = self.chance.choice(((0, 0), (0, 0), (0, 0.3), (0.3, 0.3)))
        self.link_share = self.chance.choice((0, 0.005, 0.05))  # the chance of opening a turn
        self.links = deque(some_turns(), maxlen=40)
        self.tries, self.results = {}, {}  # whose try each game is, and each one's result
        self.ever_stored = set()  # the keys that the history has had; some are deleted again

    def act(self):
        """Sends one message, or reloads."""
        tab, before = self.tab, self.tab.model
        if self.chance.random() < 0.02:  # The clock moves, and the loop has not heard of it yet.
            tab.day = str(tab.local_date() + timedelta(self.chance.choice((-2, -1, 1, 1))))
        if self.chance.random() < (0.02 if tab.database.error else 0.005):
            tab.database.error = None if tab.database.error else Silent
        self.ever_stored |= tab.database.rows.keys()
        message = self._message()
        if isinstance(message, Input) and self.chance.random() < 0.2:  # A finger rests there first.
            tab.loop.draw_ahead(message)
        if message is None:
            tab.reload()
        else:
            self.past.append(message)
            if isinstance(message, StorageChanged):
                self._other_tab_stores(message.stored["wette:game"])
                tab.send()
            else:
                tab.send(message)
        tab.effects.clear()
        tab.prepared.clear()
        if tab.model is not before:
            self.frame = tab.frame
            self._check(before.game, message)
            self._check_link_games(before.link_games, message)

    def _other_tab_stores(self, text):
        self.tab.storage.pop("wette:game", None)
        self.tab.storage.update({} if text is None else {"wette:game": text})

    def _message(self):
        """Returns a random message, which may be stale or forged. None stands for a reload."""
        chance, due = self.chance, self.tab.running
        luck = chance.random()
        is_trying = is_first_try(self.tab.game) and self.tab.game.winner is None
        if chance.random() < self.daily_shares[not is_trying]:
            return self._towards_the_days_game()
        if chance.random() < self.link_share:
            return LinkOpened(chance.choice(self.links))
        if due and luck < 0.5:
            return self._answer(due[-1])
        if luck < 0.81:
            return self._offered()
        if luck < 0.82:
            return Input("page", chance.choice(list(PageName)).value)
        if luck < 0.93:
            return chance.choice(self.past)
        if luck < 0.97:
            action = getattr(chance.choice(self.past), "action", "menu")
            return Input(action, chance.choice(RUBBISH), chance.choice(TEXTS))
        rare = [None, Crashed(), ProblemFound(GAME_UNSAVED)]
        rare.append(StorageChanged({"wette:game": chance.choice(self.saves)}))
        return chance.choice(
            [
                Back(),
                VisibilityChanged(False),
                VisibilityChanged(True),
                VisibilityChanged(True),
                chance.choice(rare),
            ]
        )

    def _towards_the_days_game(self):
        """Returns the next tap on the way from any screen to a new game of the day."""
        way = [("replace-game", ""), ("play-daily", ""), ("daily", ""), ("page", "rivals")]
        way += [("back", ""), ("menu", "")]
        return next((Input(*tap) for tap in way if self.tab.offers(*tap)), Back())

    def _check_first_try(self, game):
        """Asserts that a person has one first try a day, and that no result is ever replaced."""
        whose = player_ids(game)[0], game.meta["daily"]
        self.tries[game_key(game)] = whose  # Another name in its seat makes it someone else's.
        assert list(self.tries.values()).count(whose) == 1
        if game.winner is not None:
            for result in filter(None, map(daily_result, self.tab.games.values())):
                assert self.results.setdefault((result[0], result[2]), result) == result

    def _check_finished_game_is_safe(self, game):
        """Asserts that the game is still on the table, waits in storage, or reached the history."""
        storage, safe = self.tab.storage, self.ever_stored | self.tab.database.rows.keys()
        if (now := self.tab.game) and now.settled[:1] == game.settled[:1]:
            return
        waiting = filter(None, storage.get("wette:waiting", "").split("\n"))
        assert game_key(game) in safe | {game_key(wette.loads(record)) for record in waiting}

    def _check_link_games(self, before, message):
        """Asserts that games by link are saved, never go back unasked, and show no secret."""
        model, storage = self.tab.model, self.tab.storage
        games = model.link_games
        if games is not before:
            assert storage.get("wette:turns") == (dumps_link_games(games) if games else None)
            self.links.extend(one.fragment for one in games[:1] if one.is_for_other)
        for old in () if getattr(message, "action", "") in ("give-up", "take-link") else before:
            new = find_game(games, old.id)
            assert continues(new.game, old.game) if new else old.is_done
            if new and new.is_over and not old.is_over:
                self._check_finished_game_is_safe(new.game)
        page = model.pages[-1] if model.pages else None
        if isinstance(page, TurnPage) and self.frame.screen != "send":  # That one shows the link.
            assert self.frame.seat in (None, page.link_game.seat)
            if twin := with_other_secrets(page.stage.game):
                page = replace(page, stage=replace(page.stage, game=twin))
                assert draw(replace(model, pages=(page,))) == self.frame

    def _offered(self):
        """Returns the use of a random control of the current frame."""
        chance, controls = self.chance, offers(self.frame.dialog or self.frame.html)
        onward = [action for action in controls if action in ONWARD]
        action = chance.choice(
            onward if onward and chance.random() < self.onward_share else [*controls]
        )
        value = chance.choice(controls[action])
        options = [
            str(o) for c in self.frame.controls if c.action == action for o in c.options or ()
        ]
        return Input(action, value, chance.choice(options or TEXTS))

    def _answer(self, due):
        if isinstance(due, ChooseMove):  # Any legal move will do, and this one takes no time.
            return Done(due, wette.bot("random", self.chance.getrandbits(32)).choose(due.view))
        if isinstance(due, AskCoach):
            self.tab.do_job()
        return Done(due)

    def _check(self, before, message):
        """Asserts that names are escaped, the game is saved, no move is lost and no card leaks."""
        model, game = self.tab.model, self.tab.game
        assert "<b x" not in self.frame.html + self.frame.dialog
        assert_controls_match_html(self.frame)
        if "wette:people" in self.tab.storage:
            assert loads_people(self.tab.storage["wette:people"]) == model.people
        assert str(model.today) == self.tab.day
        if before and before.winner is not None and not isinstance(message, StorageChanged):
            self._check_finished_game_is_safe(before)
        if game is None:
            return
        if game is not before:
            text = self.tab.storage["wette:game"]
            self.saves.append(text)
            assert wette.loads(text) == game
            if is_first_try(game):
                self._check_first_try(game)
        action = getattr(message, "action", "")
        replaced = isinstance(message, StorageChanged) or action in REPLACING
        if before and not replaced and before.phase is not Phase.OVER:
            assert no_move_is_lost(before, game, action)
        # With own cards the round goes on, and turns up cards, while the record waits.
        pending = OwnCardsRound.pending(game)
        if not (pending and pending.is_thrower_shown) and (twin := with_other_secrets(game)):
            # A person who is alone with computers sees their own card, except in a stored frame.
            is_alone = sum(not seat.bot for seat in game.table.seats) == 1
            frame = draw(model := replace(model, is_first_frame=True)) if is_alone else self.frame
            assert draw(replace(model, game=twin)) == frame


def no_move_is_lost(before, after, action):
    """Tells whether all moves survived an action, apart from those that it may correct."""
    if action == "enter":
        return throws(before)[:-1] == throws(after)[: len(throws(before)[:-1])]
    if action == "take-back":
        return throws(before) == throws(after)
    return after.moves[: len(before.moves)] == before.moves


def throws(game):
    steering = pending.steering if (pending := OwnCardsRound.pending(game)) else ()
    return [move for move in (*game.moves, *steering) if isinstance(move, Throw)]


def any_storage(chance):
    """Returns a random device's storage: mostly a game of any kind, in any round."""
    names = NAMES[: chance.randint(2, 5)]
    meta = {"dice": "real", "coach": [0, 1], "match": [], "own_cards": [0, 2]}
    game = new_game(
        names,
        bots=["expert"] * chance.choice((0, 0, 1, len(names) - 1)),
        deck=shipped_deck(chance.choice(SHIPPED)).cards,
        meta={key: value for key, value in meta.items() if chance.random() < 0.2},
        sets=chance.choice((1, 2)) if len(names) == 2 else 1,
        joker=chance.choice(("active", "owner")),
        rounds=chance.choice(("all", "equal")),
    )
    game = played(game, chance.randrange(10), seed=chance.random(), level="random")
    return stored(game) if chance.random() < 0.8 else {}


@lru_cache(maxsize=1)
def finished_games():
    """Returns a short history: of people known by name, a guest against a rival, and strangers."""
    tables = (("Mama", "<b x>"), (), {}), (("Red", "Pip"), ["random"], {})
    tables += ((NAMES[:2], (), {"people": ["", ""]}),)
    cards = shipped_deck("easy").cards
    return [
        played(new_game(names, bots, cards, meta), level="random") for names, bots, meta in tables
    ]


@lru_cache(maxsize=1)
def some_turns():
    """Returns the links of two short games, and those of another way to play the first."""
    easy, strategic, fork = turns(deck="easy"), turns(deck="easy", seed=2, sets=2), turns(seed=3)
    fork = [replace(game, meta=easy[0].meta) for game in fork[:1]]
    return [turn_fragment(game) for game in (*easy, *strategic, *fork)]


@lru_cache(maxsize=4)
def offers(page):
    """Returns the values of each action's controls in some HTML."""
    found = {}
    for action, value in re.findall(r'data-(?:action|field)="(.*?)"(?: data-value="(.*?)")?', page):
        found.setdefault(action, []).append(html.unescape(value))
    return found


def assert_controls_match_html(frame):
    """Asserts that the frame's controls are exactly those in its HTML."""
    carried = {}
    for control in frame.controls:
        carried.setdefault(control.action, []).append(control.data_value)
    assert carried == offers(frame.dialog or frame.html)


def with_other_secrets(game):
    """Returns the same game with other cards face down, or None if it has none to change."""
    twin = _twin(game)
    return twin and replace(twin, meta=game.meta)


@lru_cache(maxsize=1)
def _twin(game):
    view, start = game.view(None), game.before_this_round()

    def changed(move):
        if not isinstance(move, Bet) or (view.shown and move.seat == view.active):
            return move
        hand = [card.id for card in view.hand(move.seat)]
        hand.sort(key=move.cards.__contains__)
        return Bet(move.seat, tuple(hand[: len(move.cards)]))

    twin = reduce(Game.play, map(changed, game.moves[len(start.moves) :]), start)
    return None if twin == game else twin


def run(count, seed):
    """Sends `count` messages, and returns how many of them ended on each screen."""
    screens = Counter()
    for number in range(count):
        if number % MESSAGES_A_TAB == 0:
            monkey = Monkey(seed + number)
        try:
            monkey.act()
        except Exception as error:
            error.add_note(f"seed {seed}, message {number}: {str(monkey.past[-1])[:300]}")
            raise
        screens[monkey.frame.screen] += 1
    return screens


if __name__ == "__main__":
    compile_catalogues()
    print(dict(run(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)))
