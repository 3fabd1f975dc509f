"""The page of the game of the day, in which everyone meets the same rival and the same dice.

Only a person's first try on a date counts. Any later one is practice.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.formats.daily import daily_level, daily_result, is_first_try
from wette.formats.identity import player_ids
from wette.formats.meta import daily_date, with_meta
from wette.formats.people import Person, is_name_id
from wette.formats.settings import Lineup
from wette.formats.totals import Totals
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.alone.base import AloneAction, AlonePage, local_day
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
from wette.ui.words.seats import person_name


class DailyAction(Action):
    """The actions that start today's game, return to it, or share its result."""

    PLAY = "play-daily"
    RESUME = "keep-playing"
    SHARE = "share-daily"


@dataclass(frozen=True)
class DayResult:
    """How the first try at one day's game ended."""

    person: str  # the id of the person who played
    is_shared: bool  # It is from a release in which the whole device had one streak.
    day: str  # the date in ISO 8601
    won: bool
    own_score: str
    rival_score: str
    scored: tuple[bool, ...]  # for each round, whether the person's card won its points


@dataclass(frozen=True)
class DailyPage(SendingPage, AlonePage):
    """The page with today's rival, this week's results, and the latest result to share."""

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Starts or resumes today's game, shares a result, or handles an `AloneAction`."""
        if isinstance(tap.action, AloneAction):
            return self.update_shared(model, tap)
        match DailyAction(tap.action):
            case DailyAction.PLAY if tap.time and local_day(tap.time) != self.today:
                return replace(self, today=local_day(tap.time))  # The page was open overnight.
            case DailyAction.PLAY:
                # The house rules are ignored, so that the game is the same for everyone.
                lineup = self.lineup_against(
                    model, Lineup(), daily_level(self.today), self.today.toordinal() % 2
                )
                game = with_meta(
                    game_from_lineup(lineup, (), tap),
                    daily=str(self.today),
                    practice=self._has_tried_today(model) or None,
                )
                return self.start_or_ask(model, lineup, game, tap)
            case DailyAction.RESUME:
                return Step(replace(model, pages=()))
            case DailyAction.SHARE:
                send = ShareText if model.device.can_share else CopyText
                return replace(self, send_status="").with_job(send(tap.value_as(str)))

    def status_text(self) -> str:
        """Returns the sentence on how sharing the result went, or "" if there is nothing to say."""
        if self.send_status == "failed":
            return tr("That did not work here. Select the line and copy it yourself.")
        return self.send_status and tr("It is copied. Paste it into a message.")

    def draw(self, model: Model) -> Frame:
        """Draws today's rival, the chosen person's result and week, and the others' scores of
        today.
        """
        level, ids = daily_level(self.today), self.own_ids(model)
        everyones = day_results(self.totals, model.game)
        results, days = (
            _own_results(everyones, ids),
            streak_days(everyones, ids, self.person(model)),
        )
        people = self.known_people(model)
        others = [
            tip(
                tr(
                    "{name}: {score}",
                    name=person_name(person),
                    score=_score_text(self.today, result),
                ),
                "person",
            )
            for result in reversed(everyones)
            if result.day == str(self.today)
            and result.person not in ids
            and (person := people.get(result.person))
            and not person.forgotten
        ]
        can_count = not self._has_tried_today(model) or self._is_trying(model)
        html = page_layout(
            "alone",
            tr("Game of the day"),
            h.div(".rival.panel")[
                rival_face(level),
                h.div[h.h2[tr("Today: {name}", name=rival_name(level))], h.p[habit(level)]],
                self._latest_result(model, results, days),
                self._play_buttons(model),
            ],
            h.div(".week.panel")[
                h.h2[streak_text(days, self.today) or tr("This week")],
                h.ol[(_weekday(self.today, weekday, results) for weekday in range(7))],
            ],
            h.div(".stack")[
                others,
                tip(tr("The dice are fixed by the date, so everyone has the same luck."), "die"),
                can_count and tip(first_try_reminder(), "flag"),
            ],
            tools=self.person_choice(model),
        )
        dialog = self.replace_dialog(model)
        return Frame(Screen.DAILY, html, dialog=dialog, announcement=self.status_text())

    def _play_buttons(self, model: Model) -> Node:
        """Draws the buttons that start today's game, or return to it if it is on the table."""
        resume, play = Control(DailyAction.RESUME), Control(DailyAction.PLAY)
        if self._is_trying(model):
            return button(tr("Play on from here"), resume, "play", "main")
        game = model.game if model.is_playing else None
        is_practising = (
            game is not None and daily_date(game) == self.today and not is_first_try(game)
        )
        practice = is_practising and button(tr("Go on with the practice game"), resume, "play")
        if not self._has_tried_today(model):
            return button(tr("Play today’s game"), play, "play", "main"), practice
        return practice or button(tr("Play it again, for practice"), play, "reroll")

    def _is_trying(self, model: Model) -> bool:
        """Tells whether the game on the table is the player's unfinished first try of today."""
        game = model.game if model.is_playing else None
        return bool(
            game
            and is_first_try(game)
            and daily_date(game) == self.today
            and player_ids(game)[0] in self.own_ids(model)
        )

    def _has_tried_today(self, model: Model) -> bool:
        """Tells whether the player has begun today's game, even if they then gave it up."""
        settings, today = model.settings, str(self.today)
        tried = {one.person for one in day_results(self.totals, model.game) if one.day == today}
        if model.game and is_first_try(model.game) and daily_date(model.game) == self.today:
            tried.add(player_ids(model.game)[0])
        if settings.daily == today and not (tried := tried | set(settings.daily_by)):
            return True  # An earlier release did not store who it was.
        return not tried.isdisjoint(self.own_ids(model))

    def _latest_result(self, model: Model, results: dict[str, DayResult], days: set[str]) -> Node:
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
        line = _share_text(day, result, days, model.device.address)
        share = Control(DailyAction.SHARE, line, name="")
        cards = tr("Cards that scored: {count}", count=sum(result.scored))
        marks = (h.i(class_={"scored": scored}) for scored in result.scored)
        if (person := self.person(model)).name:
            score = tr("{name}: {score}", name=person_name(person), score=score)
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


def day_results(totals: Totals | None, current: Game | None) -> list[DayResult]:
    """Returns everyone's first tries, latest first, from the totals and the game on the table."""
    tries = {subject[1:] for subject in +(totals or Counter()) if subject[0] == "daily"}
    if current and (latest := daily_result(current)):
        tries.add(latest)  # The browser may have refused to store it in the history.
    return [
        DayResult(
            person,
            scope == "device",
            day,
            end == "won",
            own,
            other,
            tuple(mark == "1" for mark in marks),
        )
        for person, scope, day, _, end, own, other, marks in sorted(
            tries, key=lambda row: row[2:], reverse=True
        )
    ]


def streak_days(results: list[DayResult], ids: Collection[str], person: Person) -> set[str]:
    """Returns the dates that count for the streak of a person, whose results have these ids.

    An earlier release counted one streak for the whole device. Its people and the guests keep it.
    """
    is_from_then = not person.name or any(map(is_name_id, ids))
    return {one.day for one in results if one.person in ids or (one.is_shared and is_from_then)}


def _own_results(results: list[DayResult], ids: Collection[str]) -> dict[str, DayResult]:
    """Returns a person's results by date. Of several first tries on one, the earliest counts."""
    return {result.day: result for result in results if result.person in ids}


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


def _share_text(day: date, result: DayResult, days: set[str], address: str) -> str:
    """Returns a day's result as one line. It names no die or card, so it spoils nobody's game."""
    marks = "".join("🟩" if scored else "⬜" for scored in result.scored)
    score = _score_text(day, result) + " 🏆" * result.won
    parts = (f"Wette {day}", score, marks, streak_text(days, day), address)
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
