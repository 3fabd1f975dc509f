"""The game of the day: today's rival, the week so far, and a result to share."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.daily import rival_of
from wette.formats.meta import daily_date, with_meta
from wette.formats.settings import Lineup
from wette.ui.art.faces import face
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.pages.alone.record import DayResult, day_results, streak
from wette.ui.pages.alone.starting import StartAction, Starting, local_day
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.parts import tip
from wette.ui.setup.start import game_for
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, unseen
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.rivals import first_try_note, habit, rival_name


class DailyAction(Action):
    PLAY = "play-daily"
    GO_ON = "keep-playing"
    SHARE = "share-daily"


@dataclass(frozen=True)
class Daily(Starting):
    shared: bool | None = None  # whether the last try worked

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, StartAction):
            return self.replace_game(model)
        match DailyAction(tap.action):
            case DailyAction.PLAY if tap.time and local_day(tap.time) != self.today:
                return replace(self, today=local_day(tap.time))  # It was left open overnight.
            case DailyAction.PLAY:
                return self.start(model, self._game(model, tap.time))
            case DailyAction.GO_ON:
                return Step(replace(model, pages=()))
            case DailyAction.SHARE:
                send = ShareText if model.device.can_share else CopyText
                return replace(self, shared=None).asking(send(self._line(model)))

    def answered(self, model: Model, done: Done) -> Page:
        if isinstance(done.job, ShareText | CopyText):
            return replace(self, shared=bool(done.result))
        return super().answered(model, done)

    def draw(self, model: Model) -> Frame:
        results, level = day_results(self.totals, model.game), rival_of(self.today)
        days = streak(results, self.today)
        announcement = ""
        if self.shared is False:
            announcement = tr("That did not work here. Select the line and copy it yourself.")
        elif self.shared and not model.device.can_share:
            announcement = tr("It is copied. Paste it into a message.")
        html = page_layout(
            "alone",
            tr("Game of the day"),
            h.div(".rival.panel")[
                face(level),
                h.div[h.h2[tr("Today: {name}", name=rival_name(level))], h.p[habit(level)]],
                self._result(model, announcement),
                self._play(model),
            ],
            h.div(".week.panel")[
                h.h2[days_in_a_row(days) if days else tr("This week")],
                h.ol[(_day(self.today, weekday, results) for weekday in range(7))],
            ],
            h.div(".stack")[
                tip(tr("The dice are fixed by the date, so everyone has the same luck."), "die"),
                tip(first_try_note(), "flag"),
            ],
        )
        return Frame(Screen.DAILY, html, dialog=self.question(model), announcement=announcement)

    def _play(self, model: Model) -> Node:
        if model.game and model.is_playing and daily_date(model.game) == self.today:
            return button(tr("Play on from here"), Control(DailyAction.GO_ON), "play", "main")
        control = Control(DailyAction.PLAY)
        if self._is_tried(model):
            return button(tr("Play it again, for practice"), control, "reroll")
        return button(tr("Play today’s game"), control, "play", "main")

    def _is_tried(self, model: Model) -> bool:
        return str(self.today) in (model.settings.daily, *day_results(self.totals, model.game))

    def _game(self, model: Model, started: str) -> Game:
        """No house rule applies, or it would not be everyone's game."""
        lineup = Lineup(self.against(model, rival_of(self.today)), self.today.toordinal() % 2)
        game = game_for(lineup, (), started)
        practice = self._is_tried(model) or None
        return with_meta(game, daily=str(self.today), practice=practice)

    def _latest(self, model: Model) -> date:
        """Today, unless the game on the table is yesterday's: it may have run past midnight."""
        yesterday = self.today - timedelta(1)
        late = model.game and daily_date(model.game) == yesterday and not self._is_tried(model)
        return yesterday if late else self.today

    def _line(self, model: Model) -> str:
        """The result as text. It names no die and no card."""
        results, day = day_results(self.totals, model.game), self._latest(model)
        result = results[str(day)]
        marks = "".join("🟩" if scored else "⬜" for scored in result.scored)
        score = _score(day, result) + " 🏆" * result.won
        run = days_in_a_row(streak(results, day))
        parts = (f"Wette {day}", score, marks, run, model.device.address)
        return " · ".join(filter(None, parts))

    def _result(self, model: Model, announcement: str) -> Node:
        day = self._latest(model)
        if (result := day_results(self.totals, model.game).get(str(day))) is None:
            return None
        score, current = _score(day, result), day == self.today
        cards = tr("Cards that scored: {count}", count=sum(result.scored))
        look = "main" if current else "plain"
        return [
            h.p(".day-result")[
                h.b[
                    result.won and icon("crown"),
                    score if current else tr("Yesterday: {score}", score=score),
                ],
                h.span(role="img", aria_label=cards)[
                    (h.i(class_={"scored": scored}) for scored in result.scored)
                ],
            ],
            button(tr("Share your result"), Control(DailyAction.SHARE), "share", look),
            announcement
            and tip(announcement, *(("check", "good") if self.shared else ("cross", "bad"))),
            self.shared is False and h.p(".day-line")[self._line(model)],
        ]


def _score(day: date, result: DayResult) -> str:
    name = rival_name(rival_of(day))
    return tr("{own} to {other} against {name}", own=result.own, other=result.other, name=name)


def days_in_a_row(days: int) -> str:
    return plural("{count} day in a row", "{count} days in a row", days)


def _day(today: date, weekday: int, results: dict[str, DayResult]) -> Node:
    day = today + timedelta(weekday - today.weekday())
    names = (tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun"))
    result = results.get(str(day))
    return h.li(aria_current=day == today and "date", class_={"played": result})[
        face(rival_of(day)),
        names[weekday],
        result is not None
        and h.span(class_="beaten" if result.won else "attended")[
            icon("star" if result.won else "check"),
            unseen(tr("You won.") if result.won else tr("You played.")),
        ],
    ]
