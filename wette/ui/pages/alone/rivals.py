"""The page that lists the rivals from easy to hard, and suggests whom to play next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.table import COLOURS
from wette.formats.daily import daily_level
from wette.formats.names import player_key
from wette.formats.tables import LEVELS
from wette.formats.totals import Totals
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import tr
from wette.ui.pages.alone.base import AlonePage, StartAction, people, start_game
from wette.ui.pages.alone.daily import DailyPage, day_results, streak_text
from wette.ui.pages.shared.widgets import tip
from wette.ui.setup.dialogs import rules_summary
from wette.ui.setup.update import game_from_lineup
from wette.ui.state.controls import Action, Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import aria_bool, button, coach_switch, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.rivals import habit, rival_name
from wette.ui.words.seats import colour_names, lineup_name


class RivalsAction(Action):
    PERSON = "person"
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

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, StartAction):
            return start_game(model, tap.value_as(Game))
        match RivalsAction(tap.action):
            case RivalsAction.PERSON:
                return replace(self, person=tap.value_as(int), chosen=None)
            case RivalsAction.RIVAL:
                return replace(self, chosen=tap.value_as(str))
            case RivalsAction.PLAY:
                seats = self.seats_against(model, tap.value_as(str))
                lineup = replace(model.lineup, seats=seats, first=0)
                return self.start_or_ask(model, game_from_lineup(lineup, model.decks, tap.time))
            case RivalsAction.DAILY:
                daily = replace(DailyPage.create(model, tap.time), person=self.person)
                return Step(model.with_page(daily))
            case RivalsAction.COACH:
                player = self.player(model)
                toggled = replace(player, coach=not player.coach)
                seats_now = tuple(toggled if s == player else s for s in model.lineup.seats)
                return Step(model.with_lineup(replace(model.lineup, seats=seats_now)))

    def draw(self, model: Model) -> Frame:
        player = self.player(model)
        results = {level: _head_to_head(self.totals, player.name, level) for level in LEVELS}
        suggested = _suggested_level(results)
        level = self.chosen or suggested
        name, about = rival_name(level), _results_text(results[level])
        lineup = replace(model.lineup, seats=self.seats_against(model, level))
        play = Control(RivalsAction.PLAY, level)
        rivals = (_rival_button(n, results[n], n == level, n == suggested) for n in LEVELS)
        coach = h.div(".panel")[coach_switch(Control(RivalsAction.COACH), player.coach)]
        names = dict(enumerate(map(lineup_name, people(model))))
        person = Control(RivalsAction.PERSON).select(names, self.person)
        html = page_layout(
            "alone",
            tr("Play alone"),
            h.div(".rival.panel")[
                rival_face(level),
                h.div[h.h2(translate="no")[name], h.p[habit(level)], h.small[about]],
                button(tr("Play against {name}", name=name), play, "play", "main"),
                tip(rules_summary(lineup, model.decks), "gear"),
            ],
            h.div(".ladder", role="group", aria_label=tr("Rivals, from easy to hard"))[rivals],
            h.div(".extras")[self._daily_button(model), player in model.lineup.seats and coach],
            tools=len(names) > 1 and h.label[sr_only(tr("Who is playing?")), person],
        )
        announcement = f"{name}. {habit(level)}" if self.chosen else ""
        dialog = self.replace_dialog(model)
        return Frame(Screen.RIVALS, html, dialog=dialog, announcement=announcement)

    def _daily_button(self, model: Model) -> Node:
        streak = streak_text(day_results(self.totals, model.game), self.today)
        about = streak or tr("The same dice for everyone today.")
        return Control(RivalsAction.DAILY).button(".more.today.panel")[
            rival_face(daily_level(self.today)),
            h.span[h.b[tr("Game of the day")], h.small[about]],
            icon("next"),
        ]


def _head_to_head(totals: Totals, name: str, level: str) -> HeadToHead:
    """Returns a person's results against a level.

    A person without a name is stored under their colour's name, in any language. All of those
    count as one person.
    """
    names = [name] if player_key(name) else [word for c in COLOURS for word in colour_names(c)]
    keys = set(map(player_key, names))
    won, lost = (sum(totals["duel", key, level, end] for key in keys) for end in ("won", "lost"))
    return HeadToHead(won, lost)


def _suggested_level(results: dict[str, HeadToHead]) -> str:
    """Returns the level above the hardest that the person has beaten, as far as there is one."""
    beaten = [index for index, level in enumerate(LEVELS) if results[level].won]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


def _rival_button(level: str, results: HeadToHead, is_chosen: bool, is_suggested: bool) -> Node:
    return Control(RivalsAction.RIVAL, level, quick=True).button(aria_pressed=aria_bool(is_chosen))[
        rival_face(level),
        h.b(translate="no")[rival_name(level)],
        any(results) and h.small(aria_hidden="true")[f"{results.won} : {results.lost}"],
        sr_only(_results_text(results)),
        results.won > 0 and h.span(".beaten")[icon("star")],
        is_suggested and h.span(".next-up")[tr("Try me!")],
    ]


def _results_text(results: HeadToHead) -> str:
    if not any(results):
        return tr("You have not met yet.")
    return tr("Won: {won}. Lost: {lost}.", won=results.won, lost=results.lost)
