"""The ladder: a person's record against each rival, and whom to play next."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from wette.formats.daily import rival_of
from wette.ui.art.faces import face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.pages.alone.daily import Daily, days_in_a_row
from wette.ui.pages.alone.record import Record, day_results, records, streak, suggested
from wette.ui.pages.alone.starting import StartAction, Starting, people
from wette.ui.pages.shared.parts import tip
from wette.ui.setup.house import chosen_rules
from wette.ui.setup.start import game_for
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, coach_switch, state, unseen
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.rivals import habit, rival_name
from wette.ui.words.seats import place_name


class RivalsAction(Action):
    PERSON = "person"
    RIVAL = "rival"
    PLAY = "play-rival"
    DAILY = "daily"
    COACH = "coach"


@dataclass(frozen=True)
class Rivals(Starting):
    chosen: str | None = None  # None follows the suggestion

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, StartAction):
            return self.replace_game(model)
        match RivalsAction(tap.action):
            case RivalsAction.PERSON:
                return replace(self, person=tap.value_as(int), chosen=None)
            case RivalsAction.RIVAL:
                return replace(self, chosen=tap.value_as(str))
            case RivalsAction.PLAY:
                lineup = replace(
                    model.lineup, places=self.against(model, tap.value_as(str)), first=0
                )
                return self.start(model, game_for(lineup, model.decks, tap.time))
            case RivalsAction.DAILY:
                daily = replace(Daily.opened(model, tap.time), person=self.person)
                return Step(model.with_page(daily))
            case RivalsAction.COACH:
                player = self.player(model)
                toggled = replace(player, coach=not player.coach)
                places = tuple(toggled if each == player else each for each in model.lineup.places)
                return Step(model.with_lineup(replace(model.lineup, places=places)))

    def draw(self, model: Model) -> Frame:
        player = self.player(model)
        against = records(self.totals, player.name)
        next_up, names = suggested(against), dict(enumerate(map(place_name, people(model))))
        level = self.chosen or next_up
        name = rival_name(level)
        alone = replace(model.lineup, places=self.against(model, level))
        rules = chosen_rules(alone, model.decks)
        html = page_layout(
            "alone",
            tr("Play alone"),
            h.div(".rival.panel")[
                face(level),
                h.div[
                    h.h2(translate="no")[name], h.p[habit(level)], h.small[_told(against[level])]
                ],
                button(
                    tr("Play against {name}", name=name),
                    Control(RivalsAction.PLAY, level),
                    "play",
                    "main",
                ),
                rules and tip(rules, "gear"),
            ],
            h.div(".ladder", role="group", aria_label=tr("Rivals, from easy to hard"))[
                (_rung(each, against[each], each == level, each == next_up) for each in against)
            ],
            h.div(".extras")[
                self._today(model),
                player in model.lineup.places
                and h.div(".panel")[coach_switch(Control(RivalsAction.COACH), player.coach)],
            ],
            tools=len(names) > 1
            and h.label[
                unseen(tr("Who is playing?")),
                Control(RivalsAction.PERSON).select(names, self.person),
            ],
        )
        announcement = f"{name}. {habit(level)}" if self.chosen else ""
        return Frame(Screen.RIVALS, html, dialog=self.question(model), announcement=announcement)

    def _today(self, model: Model) -> Node:
        days = streak(day_results(self.totals, model.game), self.today)
        about = days_in_a_row(days) if days else tr("The same dice for everyone today.")
        return Control(RivalsAction.DAILY).button(".more.today.panel")[
            face(rival_of(self.today)),
            h.span[h.b[tr("Game of the day")], h.small[about]],
            icon("next"),
        ]


def _rung(level: str, record: Record, chosen: bool, next_up: bool) -> Node:
    return Control(RivalsAction.RIVAL, level, quick=True).button(aria_pressed=state(chosen))[
        face(level),
        h.b(translate="no")[rival_name(level)],
        h.small(aria_hidden="true")[f"{record.won} : {record.lost}"] if any(record) else None,
        unseen(_told(record)),
        h.span(".beaten")[icon("star")] if record.won else None,
        next_up and h.span(".next-up")[tr("Try me!")],
    ]


def _told(record: Record) -> str:
    if not any(record):
        return tr("You have not met yet.")
    return tr("Won: {won}. Lost: {lost}.", won=record.won, lost=record.lost)
