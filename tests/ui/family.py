"""A tab with the errands of a family's device: playing, sharing, backing up and looking up."""

import html
import re
from dataclasses import replace

from tests.tables import played, stored
from tests.ui.pages.alone.test_daily import Dated
from wette.engine.game import with_forced_bets
from wette.ui.pages.history import statistics


class Device(Dated):
    """A tab whose methods each do one errand by tapping. Those that only act return the tab."""

    def home(self):
        """Closes whatever is open, and leaves a finished game for the set-up screen."""
        while self.model.pages or self.model.dialog:
            self.tap("back")
        return self.tap("new-game") if self.offers("new-game") else self

    def seat(self, *names):
        self.home()
        for seat, name in enumerate(names):
            self.type("name", name, seat)
        return self

    def advance(self, rounds=None, winner=None):
        """Moves the game on as another tab would, which is far quicker than tapping through it."""
        seeds = iter(lambda: self.chance.getrandbits(32), None)
        games = (played(self.game, rounds, seed=seed, level="random") for seed in seeds)
        game = next(game for game in games if winner in (None, game.winner))
        self.storage.update(stored(with_forced_bets(game)))
        return self.send()

    def finish(self, winner=None):
        """Ends the game with this seat as its winner, and has it stored in the history."""
        return self.advance(winner=winner).go_to("history").tap("back")

    def play(self, *names, winner=0):
        return self.seat(*names).tap("start").finish(winner)

    def alone(self, level="random"):
        return self.go_to("rivals").tap("rival", level).tap("play-rival", level)

    def keystrokes(self, field, text, value=""):
        for length in range(len(text) + 1):
            self.type(field, text[:length], value)
        return self

    def options(self, field, value=""):
        """Returns the values of a list's options by their labels."""
        mark = f'data-field="{field}"' + (f' data-value="{value}"' if value != "" else "")
        inside = str(self.frame.dialog or self.frame.html).split(mark)[1].split("</select>")[0]
        found = re.findall(r'<option value="(.*?)".*?>(.*?)</option>', inside)
        return {html.unescape(label): html.unescape(option) for option, label in found}

    def choose(self, field, label, value=""):
        return self.type(field, self.options(field, value)[label], value)

    def id_of(self, name):
        (person,) = (person for person in self.model.people.named if person.name == name)
        return person.id

    def open_person(self, name):
        return self.home().tap("page", "people").tap("person", self.id_of(name))

    def merge(self, name, into):
        return self.open_person(name).choose("same-as", into).tap("merge")

    def link(self):
        return self.go_to("share").model.pages[-1].fragment

    def file(self):
        return self.go_to("share").tap("save-file").download.text

    def open_file(self, text):
        return self.go_to("open").choose_file(text)

    def backup(self):
        return self.go_to("history").tap("tab", "backup").tap("back-up").download.text

    def restore(self, text):
        return self.open_file(text).tap("restore")

    def players(self):
        """Returns the rows of the history's tab of players by their ids."""
        totals = self.go_to("history").tap("tab", "players").model.pages[-1].totals
        players = statistics.from_totals(totals, self.model.people).players
        assert self.values("player") == list(players)[:12]
        return players

    def rows(self):
        """Returns the name, the wins and the games in each row of the tab of players, sorted."""
        return sorted((row.name, row.wins, row.games) for row in self.players().values())

    def ladder(self, who=None):
        """Returns the results against each rival that was met, as in {"Pip": "1 : 0"}."""
        self.go_to("rivals")
        if who:
            self.choose("person", who)
        return dict(re.findall(r"(\w+) (\d+ : \d+)", self.text))

    @property
    def names(self):
        """The names of the people that the device knows, sorted."""
        return sorted(person.name for person in self.model.people.named)

    @property
    def everything(self):
        """A copy of all that the device has stored, but for the id of its last restore."""
        texts = {name: text for name, text in self.database.texts.items() if name != "restored"}
        return dict(self.storage), dict(self.database.rows), texts


def with_meta(game, **meta):
    """Returns the game with any keys in its `meta`, including malformed ones."""
    return replace(game, meta={**game.meta, **meta})
