"""What the rivals' page and the page of the game of the day have in common."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.daily import is_first_try
from wette.formats.identity import player_ids
from wette.formats.meta import daily_date, game_id
from wette.formats.settings import Lineup, LineupSeat, latest_tries
from wette.formats.tables import LEVELS
from wette.formats.totals import Totals
from wette.ui.i18n import tr
from wette.ui.pages.alone.player import Player, find_player
from wette.ui.pages.shared.widgets import replace_question
from wette.ui.setup.update import begin_game
from wette.ui.state.controls import Action, Control, Go, Html
from wette.ui.state.jobs import Job, ReadTotals
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import sr_only
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.people import person_badge, person_labels
from wette.ui.words.seats import person_name


class AloneAction(Action):
    PERSON = "person"  # Its value is an index into `Player.choices`.
    REPLACE = "replace-game"


@dataclass(frozen=True)
class AlonePage(Page):
    """A page that reads the history's totals, and starts a game of one person against a rival.

    It stores neither a date nor a game to start. Both are derived from the model when they are
    needed, because the clock and other tabs move on while the page is open.
    """

    chosen_player: LineupSeat | None = None  # None until someone is chosen from the list
    totals: Totals | None = None  # None until they have been read, or if they cannot be
    read_at: tuple[str, bool] | None = None  # the `_table_state` at which they were read
    is_asking: bool = False  # The player is asked whether to give up the game in progress.

    @abstractmethod
    def new_game(self, model: Model, player: Player, tap: Tap) -> tuple[Lineup, Game]:
        """Returns the game that this tap would start now, and its lineup."""

    def player(self, model: Model) -> Player:
        return find_player(model, self.chosen_player, self.totals)

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Reads the totals at first, and again when another tab has begun or ended a game."""
        is_current = self.read_at == _table_state(model)
        return self.pending_jobs if is_current else (ReadTotals(), *self.pending_jobs)

    def on_done(self, model: Model, done: Done) -> Page | Step:
        """Takes in the totals, and drops the question if the game that it is about has ended."""
        totals = done.result if isinstance(done.result, Counter) else None
        is_asking = self.is_asking and model.is_playing
        return replace(self, totals=totals, read_at=_table_state(model), is_asking=is_asking)

    @property
    def missing_totals(self) -> str:
        """The words that stand in for results which are not known, or "" once they are."""
        if self.totals is not None:
            return ""
        return tr("The history cannot be read") if self.read_at else tr("One moment…")

    def back(self) -> Page | None:
        return replace(self, is_asking=False) if self.is_asking else None

    def update_shared(self, model: Model, tap: Tap) -> Page | Step:
        """Handles an `AloneAction`."""
        match AloneAction(tap.action):
            case AloneAction.PERSON:
                chosen = self.player(model).choices[tap.value_as(int)]
                return replace(self, chosen_player=chosen.seat)
            case AloneAction.REPLACE:
                return self._start(model, tap)

    def start_or_ask(self, model: Model, tap: Tap) -> Page | Step:
        """Starts the `new_game`, or asks first if that would end a game in progress."""
        if model.is_playing:  # The player is fixed, or another tab's game could change who it is.
            return replace(self, is_asking=True, chosen_player=self.player(model).seat)
        return self._start(model, tap)

    def replace_dialog(self, model: Model, player: Player) -> Html:
        """Draws the question that `start_or_ask` asks, if it is open."""
        if not (self.is_asking and model.game and model.is_playing):
            return Html()
        _, game = self.new_game(model, player, Tap(AloneAction.REPLACE))
        confirm, cancel = Control(AloneAction.REPLACE), Control(Go.BACK)
        return dialog_layout(*replace_question(model.game, game, confirm, cancel))

    def _start(self, model: Model, tap: Tap) -> Step:
        """Puts the `new_game` on the table, whatever was there.

        A game of the day counts as tried from now on, so that nobody can learn its dice, give up
        and have a second first try.
        """
        model, effects = begin_game(model, *self.new_game(model, self.player(model), tap), tap)
        if (game := model.game) and is_first_try(game):
            tries = (*model.settings.first_tries, (str(daily_date(game)), player_ids(game)[0]))
            model = model.with_settings(first_tries=latest_tries(tries))
        return Step(model, effects)


def strength(level: str) -> Node:
    """Draws how hard a rival is, as a meter and in words."""
    words = (
        tr("Very easy"),
        tr("Easy to beat"),
        tr("Fairly easy"),
        tr("Medium"),
        tr("Fairly hard"),
        tr("Hard to beat"),
        tr("Very hard"),
    )
    return h.p(".strength")[strength_meter(level), words[LEVELS.index(level)]]


def strength_meter(level: str) -> Node:
    """Draws a rising bar for each level, filled up to this one."""
    rank = LEVELS.index(level) + 1
    label = tr("Strength {number} of {count}", number=rank, count=len(LEVELS))
    bars = (h.i(class_={"filled": bar < rank}) for bar in range(len(LEVELS)))
    return h.span(".meter", role="img", aria_label=label)[bars]


def person_choice(player: Player) -> Node:
    """Draws who is playing, as a list from which another can be chosen."""
    person, people = player.person, [choice.person for choice in player.choices]
    labels = person_labels(one for one in people if one.id and one.name)
    names = {
        index: labels.get(one.id) or (person_name(one) if one.name else tr("Guest"))
        for index, one in enumerate(people)
    }
    chosen = people.index(person) if person in people else len(people) - 1
    choice = Control(AloneAction.PERSON).select(names, chosen)
    return h.label(".playing")[
        person_badge(person, player.seat.colour), sr_only(tr("Who is playing?")), choice
    ]


def _table_state(model: Model) -> tuple[str, bool]:
    """Returns the id of the game on the table, and whether it is in progress."""
    return game_id(model.game) if model.game else "", model.is_playing
