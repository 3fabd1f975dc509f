"""What the rivals' page and the page of the game of the day have in common."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from typing import Self

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.table import COLOURS
from wette.formats.daily import is_first_try
from wette.formats.identity import people_in, player_ids
from wette.formats.meta import daily_date
from wette.formats.people import People, Person
from wette.formats.settings import Lineup, LineupSeat
from wette.formats.totals import Totals, people_counted
from wette.ui.i18n import tr
from wette.ui.pages.shared.widgets import replace_question
from wette.ui.seating import seats_of
from wette.ui.setup.update import begin_game
from wette.ui.state.controls import Action, Control, Go, Html
from wette.ui.state.jobs import ReadTotals
from wette.ui.state.lineup_people import lineup_people, seat_person
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import sr_only
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.people import person_badge, person_labels
from wette.ui.words.seats import person_name


class AloneAction(Action):
    PERSON = "person"  # Its value is an index into `candidates(model)`.
    REPLACE = "replace-game"


@dataclass(frozen=True)
class AlonePage(Page):
    """A page that reads the history's totals, and starts a game of one person against a rival."""

    today: date
    chosen_player: LineupSeat | None = None  # None until someone is chosen from the list
    totals: Totals | None = None  # None while they are being read
    # The lineup and game that wait while the player is asked to give up the game in progress.
    waiting: tuple[Lineup, Game] | None = None

    @classmethod
    def create(cls, model: Model, time: str, chosen_player: LineupSeat | None = None) -> Self:
        """Returns the page for the day of a tap's `time`. It begins to read the totals."""
        return cls(local_day(time), chosen_player).with_job(ReadTotals())

    def player(self, model: Model) -> LineupSeat:
        """Returns the seat of whoever was chosen, or last played alone, or is the first candidate.

        A guest who last played alone gives way to a name that has been typed into the lineup.
        """
        if self.chosen_player:
            return self.chosen_player
        seats, choices = seats_of(model.game, model.people) if model.game else [], candidates(model)
        last = [_person(model, seat) for seat in seats if not seat.bot]
        has_names = any(seat.name.strip() for seat in model.lineup.seats if not seat.bot)
        if len(last) == 1 and not last[0].name and not has_names:
            return choices[-1]
        return next((seat for seat in choices[:-1] if [_person(model, seat)] == last), choices[0])

    def on_done(self, model: Model, done: Done) -> Page | Step:
        return replace(self, totals=done.result if isinstance(done.result, Counter) else Counter())

    def back(self) -> Page | None:
        return replace(self, waiting=None) if self.waiting else None

    def update_shared(self, model: Model, tap: Tap) -> Page | Step:
        """Handles an `AloneAction`."""
        match AloneAction(tap.action):
            case AloneAction.PERSON:
                return replace(self, chosen_player=candidates(model)[tap.value_as(int)])
            case AloneAction.REPLACE:
                assert self.waiting is not None
                return _start(model, *self.waiting, tap)

    def person(self, model: Model) -> Person:
        return _person(model, self.player(model))

    def known_people(self, model: Model) -> People:
        """Returns the stored people, and those whom only the history or the table's game names."""
        seen = chain(
            people_counted(self.totals or Counter()), people_in(model.game) if model.game else ()
        )
        return model.people.including(seen)

    def own_ids(self, model: Model) -> set[str]:
        """Returns the ids whose results are the player's. Alone, all guests count as one."""
        people, player = self.known_people(model), self.player(model)
        person = people.get(_person(model, player).id) or people.find(player.name, "")
        owners = [person] if player.name else [one for one in people.current if not one.name]
        return {entry.id for entry in people.entries if people.get(entry.id) in owners}

    def lineup_against(self, model: Model, lineup: Lineup, level: str, first: int = 0) -> Lineup:
        """Returns the lineup with only the player and a rival in it."""
        player = self.player(model)
        rival = LineupSeat("", next(c for c in COLOURS if c != player.colour), level)
        return replace(lineup, seats=(player, rival), first=first)

    def start_or_ask(self, model: Model, lineup: Lineup, game: Game, tap: Tap) -> Page | Step:
        """Starts the game, or asks first if that would end a game in progress."""
        if model.is_playing:
            return replace(self, waiting=(lineup, game))
        return _start(model, lineup, game, tap)

    def replace_dialog(self, model: Model) -> Html:
        """Draws the question that `start_or_ask` asks, if it is open."""
        if self.waiting is None:
            return Html()
        confirm = Control(AloneAction.REPLACE)
        return dialog_layout(*replace_question(confirm, Control(Go.BACK), is_first_try(model.game)))

    def person_choice(self, model: Model) -> Node:
        """Draws who is playing, as a list from which another can be chosen."""
        person, people = self.person(model), [_person(model, seat) for seat in candidates(model)]
        labels = person_labels(one for one in people if one.id and one.name)
        names = {
            index: labels.get(one.id) or (person_name(one) if one.name else tr("Guest"))
            for index, one in enumerate(people)
        }
        chosen = people.index(person) if person in people else len(people) - 1
        choice = Control(AloneAction.PERSON).select(names, chosen)
        return h.label(".playing")[
            person_badge(person, self.player(model).colour), sr_only(tr("Who is playing?")), choice
        ]


def candidates(model: Model) -> list[LineupSeat]:
    """Returns a seat for all who may play: the lineup's people, the other known ones, a guest."""
    seats = [replace(seat, own_cards=False) for seat in model.lineup.seats if not seat.bot]
    named = [seat for seat in seats if _person(model, seat).name]
    guest = next((seat for seat in seats if seat not in named), LineupSeat("", COLOURS[0]))
    seated = [_person(model, seat) for seat in named]
    others = [seat_person(guest, person) for person in model.people.named if person not in seated]
    return [*named, *others, replace(guest, name="")]


def local_day(time: str) -> date:
    """Returns the local date of a tap's time. A tap made without a browser has no time."""
    return date.fromisoformat(time[:10] or "1970-01-01")


def _person(model: Model, player: LineupSeat) -> Person:
    """Returns the person in a seat that is not a computer player's. A newcomer has no id yet."""
    (person,) = lineup_people([player], model.people)
    assert person is not None
    return person


def _start(model: Model, lineup: Lineup, game: Game, tap: Tap) -> Step:
    """Puts a game on the table, whatever was there.

    A game of the day counts as tried from now on, so that nobody can learn its dice, give up and
    have a second first try.
    """
    model, effects = begin_game(model, lineup, game, tap)
    if model.game and (day := daily_date(game)) and is_first_try(model.game):
        earlier = model.settings.daily_by if model.settings.daily == str(day) else ()
        model = model.with_settings(daily=str(day), daily_by=(*earlier, player_ids(model.game)[0]))
    return Step(model, effects)
