"""The page that lists the rivals from easy to hard, and suggests whom to play next."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.daily import daily_level
from wette.formats.people import Person
from wette.formats.settings import Lineup
from wette.formats.tables import LEVELS
from wette.formats.totals import Totals
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.alone.base import (
    AloneAction,
    AlonePage,
    person_choice,
    strength,
    strength_meter,
)
from wette.ui.pages.alone.daily import DailyPage, day_results, streak_days, streak_text
from wette.ui.pages.alone.player import Player
from wette.ui.pages.shared.widgets import tip, undo_line
from wette.ui.seating import with_people
from wette.ui.setup.dialogs import rules_summary
from wette.ui.setup.update import game_from_lineup
from wette.ui.state.controls import Action, Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.lineup_people import has_coach, seat_person, store_people
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import aria_bool, button, coach_switch, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.rivals import habit, rival_name
from wette.ui.words.seats import person_name


class RivalsAction(Action):
    """The actions that pick and play a rival, switch the coach, or claim a guest's games."""

    CLAIM = "claim-guest"  # Its value is the guest whose games are the player's.
    UNDO_CLAIM = "undo"
    RIVAL = "rival"
    PLAY = "play-rival"
    DAILY = "daily"
    COACH = "coach"


class HeadToHead(NamedTuple):
    """How many two-player games a person has won and lost against one rival."""

    won: int
    lost: int


@dataclass(frozen=True)
class RivalsPage(AlonePage):
    """The page on which a person sees their results against each rival, and picks one to play."""

    chosen: str | None = None  # the level that was tapped; until then the suggested one is shown
    claimed: str = ""  # the id of the guest whose games were just claimed

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Handles a `RivalsAction` or an `AloneAction`. Another player resets the chosen rival."""
        if isinstance(tap.action, AloneAction):
            answer = self.update_shared(model, tap)
            return (
                replace(answer, chosen=None, claimed="")
                if isinstance(answer, RivalsPage)
                else answer
            )
        match RivalsAction(tap.action):
            case RivalsAction.RIVAL:
                return replace(self, chosen=tap.value_as(str))
            case RivalsAction.PLAY:
                return replace(self, chosen=tap.value_as(str)).start_or_ask(model, tap)
            case RivalsAction.DAILY:
                daily = DailyPage(self.chosen_player, self.totals, self.read_at)
                return Step(model.with_page(daily))
            case RivalsAction.COACH:
                model, person = self._with_stored_player(model, tap)
                return Step(
                    replace(model, people=model.people.with_coach(person, not person.coach))
                )
            case RivalsAction.CLAIM:
                page = replace(self, claimed=tap.value_as(Person).id)
                model, person = page._with_stored_player(model.swap_page(self, page), tap)
                return Step(with_people(model, model.people.merge(tap.value_as(Person), person)))
            case RivalsAction.UNDO_CLAIM:
                model = model.swap_page(self, replace(self, claimed=""))
                return Step(with_people(model, model.people.separate(tap.value_as(Person))))

    def new_game(self, model: Model, player: Player, tap: Tap) -> tuple[Lineup, Game]:
        """Returns a game against the chosen rival, with the house rules of the set-up screen."""
        assert self.chosen is not None
        lineup = player.lineup_against(self.chosen, model.lineup)
        return lineup, game_from_lineup(lineup, model.decks, tap)

    def on_return(self, closed: Page) -> Page:
        """Takes over the person who was chosen on the page of the game of the day, once that
        closes.
        """
        return (
            replace(self, chosen_player=closed.chosen_player)
            if isinstance(closed, DailyPage)
            else self
        )

    def _with_stored_player(self, model: Model, tap: Tap) -> tuple[Model, Person]:
        """Stores the player as a person, who from then on holds their seat's coach switch."""
        seat = self.player(model).seat
        people, (person,) = store_people([seat], model.people, tap.nonce)
        assert person is not None
        model = model.swap_page(self, replace(self, chosen_player=seat_person(seat, person)))
        return with_people(replace(model, people=people), people), person

    def draw(self, model: Model) -> Frame:
        """Draws the chosen or suggested rival, and the player's results against each of the
        seven.
        """
        totals, player, missing = self.totals or Counter(), self.player(model), self.missing_totals
        results = {level: _head_to_head(totals, player.ids, level) for level in LEVELS}
        suggested = _suggested_level(results)
        level = self.chosen or suggested
        name, about = rival_name(level), missing or _results_text(results[level])
        lineup = player.lineup_against(level, model.lineup)
        play = Control(RivalsAction.PLAY, level)
        rivals = (
            _rival_button(n, None if missing else results[n], n == level, n == suggested)
            for n in LEVELS
        )
        coach = coach_switch(Control(RivalsAction.COACH), has_coach(player.seat, player.person))
        html = page_layout(
            "alone",
            tr("Play alone"),
            h.div(".rival.panel")[
                rival_face(level),
                h.div[
                    h.h2(translate="no")[name], strength(level), h.p[habit(level)], h.small[about]
                ],
                button(tr("Play against {name}", name=name), play, "play", "main"),
                tip(rules_summary(lineup, model.decks), "gear"),
            ],
            h.div(".ladder", role="group", aria_label=tr("Rivals, from easy to hard"))[rivals],
            h.div(".extras")[
                self._claim_buttons(model, player.person),
                self._daily_button(model, player),
                h.div(".panel")[coach],
            ],
            tools=person_choice(player),
        )
        announcement = f"{name}. {habit(level)}" if self.chosen and not self.is_asking else ""
        dialog = self.replace_dialog(model, player)
        return Frame(Screen.RIVALS, html, dialog=dialog, announcement=announcement)

    def _claim_buttons(self, model: Model, person: Person) -> Iterator[Node]:
        """Offers a person who has no results yet those that a guest has against the rivals."""
        people = model.people
        for guest in people.merged_with(person):
            if guest.id == self.claimed:
                text = tr("Those games now count for {name}.", name=person_name(person))
                yield undo_line(text, Control(RivalsAction.UNDO_CLAIM, guest, name=""))
        duels: Counter[Person | None] = Counter()
        for subject, count in (self.totals or Counter()).items():
            duels[people.get(subject[1]) if subject[0] == "duel" else None] += count
        for guest in people.current:
            if person.name and not duels[person] and not guest.name and duels[guest]:
                text = plural(
                    "A guest played {count} game against the rivals. That was {name}.",
                    "A guest played {count} games against the rivals. That was {name}.",
                    duels[guest],
                    name=person_name(person),
                )
                yield button(text, Control(RivalsAction.CLAIM, guest, name=guest.id), "person")

    def _daily_button(self, model: Model, player: Player) -> Node:
        """Draws the button to the game of the day, with the player's streak."""
        streak = streak_text(streak_days(day_results(self.totals, model.game), player), model.today)
        about = (self.totals is not None and streak) or tr("The same dice for everyone today.")
        return Control(RivalsAction.DAILY).button(".more.today.panel")[
            rival_face(daily_level(model.today)),
            h.span[h.b[tr("Game of the day")], h.small[about]],
            icon("next"),
        ]


def _head_to_head(totals: Totals, ids: Collection[str], level: str) -> HeadToHead:
    """Returns the results against a level of the person who has these ids."""
    won, lost = (sum(totals["duel", id_, level, end] for id_ in ids) for end in ("won", "lost"))
    return HeadToHead(won, lost)


def _suggested_level(results: dict[str, HeadToHead]) -> str:
    """Returns the level above the hardest that the person has beaten, as far as there is one."""
    beaten = [index for index, level in enumerate(LEVELS) if results[level].won]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


def _rival_button(
    level: str, results: HeadToHead | None, is_chosen: bool, is_suggested: bool
) -> Node:
    """Draws a rival's button. Known `results` add the score, and a star if it is beaten."""
    return Control(RivalsAction.RIVAL, level, quick=True).button(aria_pressed=aria_bool(is_chosen))[
        rival_face(level),
        h.b(translate="no")[rival_name(level)],
        strength_meter(level),
        results is not None
        and (
            any(results) and h.small(aria_hidden="true")[f"{results.won} : {results.lost}"],
            sr_only(_results_text(results)),
            results.won > 0 and h.span(".beaten")[icon("star")],
            is_suggested and h.span(".next-up")[tr("Try me!")],
        ),
    ]


def _results_text(results: HeadToHead) -> str:
    """Returns the wins and losses against a rival in words, or that the two have not met."""
    if not (results.won or results.lost):
        return tr("You have not met yet.")
    return tr("Won: {won}. Lost: {lost}.", won=results.won, lost=results.lost)
