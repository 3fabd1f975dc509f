"""What both pages do: read the history's totals, and start a game without ending one unasked."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

import htpy as h

from wette.engine.game import Game
from wette.engine.table import COLOURS
from wette.formats.daily import is_first_try
from wette.formats.meta import daily_date
from wette.formats.names import player_key
from wette.formats.settings import Place
from wette.formats.totals import Totals
from wette.ui.i18n import tr
from wette.ui.pages.shared.history_jobs import ReadTotals
from wette.ui.setup.start import begin
from wette.ui.state.actions import Action, Go, MenuAction
from wette.ui.state.controls import Control, Html
from wette.ui.state.messages import Done
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.rivals import first_try_note


class StartAction(Action):
    REPLACE = "replace-game"


@dataclass(frozen=True)
class Starting(Page):
    today: date
    person: int = 0  # among the `people`
    totals: Totals = field(default_factory=Counter)
    waiting: Game | None = None  # until the player agrees to give up the game in progress

    @classmethod
    def opened(cls, model: Model, time: str) -> Self:
        """For whoever played last, if they are still in the line-up."""
        last = [seat.name for seat in model.game.table.seats if not seat.bot] if model.game else []
        keys = [[player_key(place.name)] for place in people(model)]
        person = keys.index(key) if (key := list(map(player_key, last))) in keys else 0
        return cls(local_day(time), person).asking(ReadTotals())

    def answered(self, model: Model, done: Done) -> Page:
        return replace(self, totals=done.result) if isinstance(done.result, Counter) else self

    def back(self) -> Page | None:
        return replace(self, waiting=None) if self.waiting else None

    def player(self, model: Model) -> Place:
        places = people(model)
        return places[min(self.person, len(places) - 1)]  # Another tab may have removed one.

    def against(self, model: Model, level: str) -> tuple[Place, Place]:
        """Alone there is no device to pass, and so no call for own cards."""
        player = replace(self.player(model), own_cards=False)
        return player, Place("", next(c for c in COLOURS if c != player.colour), level)

    def start(self, model: Model, game: Game) -> Page | Step:
        return replace(self, waiting=game) if model.is_playing else _begin(model, game)

    def replace_game(self, model: Model) -> Step:
        assert self.waiting is not None
        return _begin(model, self.waiting)

    def question(self, model: Model) -> Html:
        if self.waiting is None:
            return Html()
        return dialog_layout(
            tr("Replace the game you are playing?"),
            h.p[tr("There is room for one game only. Yours would end here.")],
            is_first_try(model.game) and h.p[first_try_note()],
            button(tr("Replace my game"), Control(StartAction.REPLACE), "flag", "danger"),
            button(tr("Export my game first"), Control(MenuAction.EXPORT), "download"),
            button(tr("Keep my game"), Control(Go.BACK), "play", "main"),
        )


def people(model: Model) -> list[Place]:
    """Who might be playing: those in the line-up. Without any names there is nobody to choose."""
    places = [place for place in model.lineup.places if not place.bot] or [Place("", COLOURS[0])]
    return [place for place in places if place.name.strip()] or places[:1]


def local_day(time: str) -> date:
    """Of an `Tap`. One that comes from no browser has no time."""
    return date.fromisoformat(time[:10] or "1970-01-01")


def _begin(model: Model, game: Game) -> Step:
    # Noted now, so that giving up and starting again with the dice known is no first try.
    if day := daily_date(game):
        model = replace(model, settings=replace(model.settings, daily=str(day)))
    return begin(model, game)
