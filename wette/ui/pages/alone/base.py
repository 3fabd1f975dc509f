"""What the rivals' page and the page of the game of the day have in common."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from wette.engine.game import Game
from wette.engine.table import COLOURS
from wette.formats.daily import is_first_try
from wette.formats.meta import daily_date
from wette.formats.names import player_key
from wette.formats.settings import LineupSeat
from wette.formats.totals import Totals
from wette.ui.pages.shared.history_jobs import ReadTotals
from wette.ui.pages.shared.widgets import replace_question
from wette.ui.setup.update import begin_game
from wette.ui.state.controls import Action, Control, Go, Html
from wette.ui.state.messages import Done
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.layouts import dialog_layout


class StartAction(Action):
    REPLACE = "replace-game"  # Its value is the new game.


@dataclass(frozen=True)
class AlonePage(Page):
    """A page that reads the history's totals, and starts a game of one person against a rival."""

    today: date
    person: int = 0  # who plays, as an index into `people(model)`
    totals: Totals = field(default_factory=Counter)
    new_game: Game | None = None  # It waits here while the player is asked to give up the old one.

    @classmethod
    def create(cls, model: Model, time: str) -> Self:
        """Returns the page for the person who last played alone, or else the lineup's first."""
        seats = model.game.table.seats if model.game else ()
        last = [player_key(seat.name) for seat in seats if not seat.bot]
        matches = (n for n, seat in enumerate(people(model)) if [player_key(seat.name)] == last)
        return cls(local_day(time), next(matches, 0)).with_job(ReadTotals())

    def on_done(self, model: Model, done: Done) -> Page | Step:
        return replace(self, totals=done.result) if isinstance(done.result, Counter) else self

    def back(self) -> Page | None:
        return replace(self, new_game=None) if self.new_game else None

    def player(self, model: Model) -> LineupSeat:
        """Returns the lineup's seat of the person who plays."""
        seats = people(model)
        return seats[min(self.person, len(seats) - 1)]  # Another tab may have removed one.

    def seats_against(self, model: Model, level: str) -> tuple[LineupSeat, LineupSeat]:
        """Returns the seats of the person and of a rival. Alone, nobody needs own cards."""
        player = replace(self.player(model), own_cards=False)
        return player, LineupSeat("", next(c for c in COLOURS if c != player.colour), level)

    def start_or_ask(self, model: Model, game: Game) -> Page | Step:
        """Starts the game, or asks first if that would end a game in progress."""
        return replace(self, new_game=game) if model.is_playing else start_game(model, game)

    def replace_dialog(self, model: Model) -> Html:
        """Draws the question that `start_or_ask` asks, if it is open."""
        if self.new_game is None:
            return Html()
        confirm = Control(StartAction.REPLACE, self.new_game, name="")
        return dialog_layout(*replace_question(confirm, Control(Go.BACK), is_first_try(model.game)))


def people(model: Model) -> list[LineupSeat]:
    """Returns the lineup's people who have a name, or else one seat for a person without one."""
    seats = [seat for seat in model.lineup.seats if not seat.bot] or [LineupSeat("", COLOURS[0])]
    return [seat for seat in seats if seat.name.strip()] or seats[:1]


def local_day(time: str) -> date:
    """Returns the local date of a tap's time. A tap made without a browser has no time."""
    return date.fromisoformat(time[:10] or "1970-01-01")


def start_game(model: Model, game: Game) -> Step:
    """Puts a game on the table, whatever was there.

    A game of the day counts as tried from now on, so that nobody can learn its dice, give up and
    have a second first try.
    """
    if day := daily_date(game):
        model = replace(model, settings=replace(model.settings, daily=str(day)))
    return begin_game(model, game)
