"""The page of the game of the day, in which everyone meets the same rival and the same dice.

Only the first try on a date counts. Any later one is practice.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.daily import daily_level, daily_result
from wette.formats.meta import daily_date, with_meta
from wette.formats.settings import Lineup
from wette.formats.totals import Totals
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.alone.base import AlonePage, StartAction, local_day, start_game
from wette.ui.pages.share import SendingPage
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.widgets import tip
from wette.ui.setup.update import game_from_lineup
from wette.ui.state.controls import Action, Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.widgets.controls import button, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.words.rivals import first_try_reminder, habit, rival_name


class DailyAction(Action):
    PLAY = "play-daily"
    RESUME = "keep-playing"
    SHARE = "share-daily"


@dataclass(frozen=True)
class DayResult:
    """How the first try at one day's game ended."""

    won: bool
    own_score: str
    rival_score: str
    scored: tuple[bool, ...]  # for each round, whether the person's card won its points


@dataclass(frozen=True)
class DailyPage(SendingPage, AlonePage):
    """The page with today's rival, this week's results, and the latest result to share."""

    def update(self, model: Model, tap: Tap) -> Page | Step:
        if isinstance(tap.action, StartAction):
            return start_game(model, tap.value_as(Game))
        match DailyAction(tap.action):
            case DailyAction.PLAY if tap.time and local_day(tap.time) != self.today:
                return replace(self, today=local_day(tap.time))  # The page was open overnight.
            case DailyAction.PLAY:
                return self.start_or_ask(model, self._todays_game(model, tap.time))
            case DailyAction.RESUME:
                return Step(replace(model, pages=()))
            case DailyAction.SHARE:
                send = ShareText if model.device.can_share else CopyText
                return replace(self, send_status="").with_job(send(tap.value_as(str)))

    def status_text(self) -> str:
        if self.send_status == "failed":
            return tr("That did not work here. Select the line and copy it yourself.")
        return self.send_status and tr("It is copied. Paste it into a message.")

    def draw(self, model: Model) -> Frame:
        results, level = day_results(self.totals, model.game), daily_level(self.today)
        html = page_layout(
            "alone",
            tr("Game of the day"),
            h.div(".rival.panel")[
                rival_face(level),
                h.div[h.h2[tr("Today: {name}", name=rival_name(level))], h.p[habit(level)]],
                self._latest_result(model, results),
                self._play_button(model),
            ],
            h.div(".week.panel")[
                h.h2[streak_text(results, self.today) or tr("This week")],
                h.ol[(_weekday(self.today, weekday, results) for weekday in range(7))],
            ],
            h.div(".stack")[
                tip(tr("The dice are fixed by the date, so everyone has the same luck."), "die"),
                tip(first_try_reminder(), "flag"),
            ],
        )
        dialog = self.replace_dialog(model)
        return Frame(Screen.DAILY, html, dialog=dialog, announcement=self.status_text())

    def _play_button(self, model: Model) -> Node:
        if model.game and model.is_playing and daily_date(model.game) == self.today:
            return button(tr("Play on from here"), Control(DailyAction.RESUME), "play", "main")
        if self._has_tried_today(model):
            return button(tr("Play it again, for practice"), Control(DailyAction.PLAY), "reroll")
        return button(tr("Play today’s game"), Control(DailyAction.PLAY), "play", "main")

    def _has_tried_today(self, model: Model) -> bool:
        return str(self.today) in (model.settings.daily, *day_results(self.totals, model.game))

    def _todays_game(self, model: Model, started: str) -> Game:
        """Returns the new game. It ignores the house rules, so that it is the same for everyone."""
        lineup = Lineup(
            self.seats_against(model, daily_level(self.today)), self.today.toordinal() % 2
        )
        practice = self._has_tried_today(model) or None
        return with_meta(
            game_from_lineup(lineup, (), started), daily=str(self.today), practice=practice
        )

    def _latest_result(self, model: Model, results: dict[str, DayResult]) -> Node:
        """Draws today's result, if there is one, and the button that shares it.

        Yesterday's is drawn instead while that game is on the table and today's is untried,
        because it may have ended after midnight.
        """
        yesterday = self.today - timedelta(1)
        is_late = model.game and daily_date(model.game) == yesterday
        day = yesterday if is_late and not self._has_tried_today(model) else self.today
        if (result := results.get(str(day))) is None:
            return None
        score, is_today = _score_text(day, result), day == self.today
        line = _share_text(day, results, model.device.address)
        share = Control(DailyAction.SHARE, line, name="")
        cards = tr("Cards that scored: {count}", count=sum(result.scored))
        marks = (h.i(class_={"scored": scored}) for scored in result.scored)
        headline = score if is_today else tr("Yesterday: {score}", score=score)
        return [
            h.p(".day-result")[
                h.b[result.won and icon("crown"), headline],
                h.span(role="img", aria_label=cards)[marks],
            ],
            button(tr("Share your result"), share, "share", "main" if is_today else "plain"),
            self.status_tip(),
            self.send_status == "failed" and h.p(".day-line")[line],
        ]


def day_results(totals: Totals, current: Game | None) -> dict[str, DayResult]:
    """Returns the results by ISO date, from the history's totals and the game on the table.

    Restored backups can bring several first tries of one date together. The earliest then counts.
    """
    tries = [subject[1:] for subject in +totals if subject[0] == "daily"]
    if current and (latest := daily_result(current)):
        tries.append(latest)  # The browser may have refused to store it in the history.
    return {
        day: DayResult(end == "won", own, other, tuple(mark == "1" for mark in marks))
        for day, _, end, own, other, marks in sorted(tries, reverse=True)
    }


def streak_text(played: Collection[str], today: date) -> str:
    """Returns "3 days in a row" or the like for the ISO dates `played`, or "" without a streak.

    Lost games count too, and a streak that reaches yesterday lasts until today is over.
    """
    last = today if str(today) in played else today - timedelta(1)
    days = next(days for days in count() if str(last - timedelta(days)) not in played)
    return plural("{count} day in a row", "{count} days in a row", days) if days else ""


def _score_text(day: date, result: DayResult) -> str:
    own, other, name = result.own_score, result.rival_score, rival_name(daily_level(day))
    return tr("{own} to {other} against {name}", own=own, other=other, name=name)


def _share_text(day: date, results: dict[str, DayResult], address: str) -> str:
    """Returns a day's result as one line. It names no die or card, so it spoils nobody's game."""
    result = results[str(day)]
    marks = "".join("🟩" if scored else "⬜" for scored in result.scored)
    score = _score_text(day, result) + " 🏆" * result.won
    parts = (f"Wette {day}", score, marks, streak_text(results, day), address)
    return " · ".join(filter(None, parts))


def _weekday(today: date, weekday: int, results: dict[str, DayResult]) -> Node:
    """Draws one day of this week, where 0 is Monday: its rival, and whether it was won."""
    day = today + timedelta(weekday - today.weekday())
    names = (tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun"))
    result = results.get(str(day))
    return h.li(aria_current=day == today and "date", class_={"played": result})[
        rival_face(daily_level(day)),
        names[weekday],
        result is not None
        and h.span(class_="beaten" if result.won else "attended")[
            icon("star" if result.won else "check"),
            sr_only(tr("You won.") if result.won else tr("You played.")),
        ],
    ]
