"""A tab with a history, a clipboard and files, which stands in for `wette.browser.history`."""

from collections import Counter

import wette
from tests.ui.tab import Tab
from wette.formats.backups import game_key
from wette.formats.totals import totals_of
from wette.ui.state.effects import Archive, Download
from wette.ui.state.messages import Input, Reply, Synced
from wette.ui.pages import keeping
from wette.ui.pages.shared.exchange import FindOutlets, Outlets

ADDRESS = "https://example.org/wette/"
ON_THE_WEB = Outlets(ADDRESS)


class Visit(Tab):
    def __init__(self, storage=None, games=(), outlets=ON_THE_WEB, **options):
        self.games = {game_key(game): game for game in games}  # oldest first
        self.outlets, self.refusing = outlets, False
        super().__init__(storage, **options)

    def go_to(self, page):
        return self.send(Input("page", page))

    def choose_file(self, text):
        return self.tap("pick-file").send(Reply("file", text.encode()))

    def follow(self, link):
        return self.send(Input("page", "open", link))

    def values(self, action):
        return [value for offered, value in self.controls if offered == action]

    @property
    def download(self):
        return [effect for effect in self.effects if isinstance(effect, Download)][-1]

    def perform(self, effect):
        super().perform(effect)
        if isinstance(effect, FindOutlets):
            self.send(Reply(effect.reply, self.outlets))
        elif isinstance(effect, Archive) and not self.refusing:
            self.games[game_key(effect.game)] = effect.game
        elif type(effect).__module__ == keeping.__name__:
            self.send(Reply(effect.reply, None if self.refusing else self._answer(effect)))

    def _answer(self, effect):
        match effect:
            case keeping.ListGames(count=count, before=before):
                entries = [
                    keeping.Entry(key, f"{place:05}", wette.dumps(game), game)
                    for place, (key, game) in enumerate(self.games.items())
                    if not before or place < int(before)
                ]
                return keeping.Listed(before, tuple(entries[::-1][:count]), len(entries) > count)
            case keeping.ReadTotals():
                return sum(map(totals_of, self.games.values()), Counter())
            case keeping.ReadRecords():
                return keeping.Records(tuple(map(wette.dumps, self.games.values())))
            case keeping.KeepGame(game=game):
                self.games[game_key(game)] = game
                return game_key(game)
            case keeping.DeleteGame(key=key):
                self.games.pop(key, None)
                return key
            case keeping.Restore(games=games):
                known = len(self.games)
                self.games |= {game_key(game): game for game in games}
                stores, decks = effect.merged(self.storage)
                changed = {store.key: store.text for store in stores}
                self.storage |= changed
                self.send(Synced(changed))
                return keeping.Restored(len(self.games) - known, decks)
