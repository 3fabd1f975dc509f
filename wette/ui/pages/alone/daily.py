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
from wette.formats.daily import daily_first, daily_level, daily_result, is_first_try
from wette.formats.identity import player_ids
from wette.formats.meta import daily_date, with_meta
from wette.formats.people import is_name_id
from wette.formats.settings import Lineup
from wette.formats.totals import Totals
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import plural, tr
from wette.ui.pages.alone.base import AloneAction, AlonePage, person_choice, strength
from wette.ui.pages.alone.player import Player
from wette.ui.pages.share import SendingPage
from wette.ui.pages.shared.exchange import CopyText, ShareText
from wette.ui.pages.shared.widgets import tip
from wette.ui.setup.update import game_from_lineup
from wette.ui.state.controls import Action, Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.par import known_par, par_job
from wette.ui.widgets.controls import button, sr_only
from wette.ui.widgets.layouts import page_layout
from wette.ui.widgets.par import par_line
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
            case DailyAction.PLAY:
                return self.start_or_ask(model, tap)
            case DailyAction.RESUME:
                return Step(replace(model, pages=()))
            case DailyAction.SHARE:
                send = ShareText if model.device.can_share else CopyText
                return replace(self, send_status="").with_job(send(tap.value_as(str)))

    def new_game(self, model: Model, player: Player, tap: Tap) -> tuple[Lineup, Game]:
        """Returns today's game. It ignores the house rules, so that it is the same for everyone."""
        lineup = player.lineup_against(daily_level(model.today), Lineup())
        lineup = replace(lineup, first=daily_first(model.today))
        has_tried = _has_tried_today(model, player, day_results(self.totals, model.game))
        game = game_from_lineup(lineup, (), tap)
        return lineup, with_meta(game, daily=str(model.today), practice=has_tried or None)

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Also works out the par of the day whose result is shown."""
        player = self.player(model)
        results = _own_results(day_results(self.totals, model.game), player.ids)
        job = par_job(model, _shown_day(model, player, results))
        return (*([job] if job else []), *super().jobs(model))

    def status_text(self) -> str:
        """Returns the sentence on how sharing the result went, or "" if there is nothing to say."""
        if self.send_status == "failed":
            return tr("That did not work here. Select the line and copy it yourself.")
        if self.send_status == "copied":
            return tr("It is copied. Paste it into a message.")
        return super().status_text()

    def draw(self, model: Model) -> Frame:
        """Draws today's rival, the chosen person's result and week, and the others' scores of
        today.
        """
        today, level, player = model.today, daily_level(model.today), self.player(model)
        everyones = day_results(self.totals, model.game)
        results, days = _own_results(everyones, player.ids), streak_days(everyones, player)
        days = set() if self.missing_totals else days  # Without the history, no streak is known.
        others = [
            tip(
                tr("{name}: {score}", name=person_name(person), score=_score_text(today, result)),
                "person",
            )
            for result in reversed(everyones)
            if result.day == str(today)
            and result.person not in player.ids
            and (person := player.known.get(result.person))
            and not person.forgotten
        ]
        has_tried = _has_tried_today(model, player, everyones)
        html = page_layout(
            "alone",
            tr("Game of the day"),
            h.div(".rival.panel")[
                rival_face(level),
                h.div[
                    h.h2[tr("Today: {name}", name=rival_name(level))],
                    strength(level),
                    h.p[habit(level)],
                ],
                self._latest_result(model, player, results, days),
                _play_buttons(model, player, has_tried),
            ],
            h.div(".week.panel")[
                h.h2[self.missing_totals or streak_text(days, today) or tr("This week")],
                h.ol[(_weekday(today, weekday, results) for weekday in range(7))],
            ],
            h.div(".stack")[
                others,
                tip(tr("The dice are fixed by the date, so everyone has the same luck."), "die"),
                tip(_what_counts(model, player, has_tried), "flag"),
            ],
            tools=person_choice(player),
        )
        dialog = self.replace_dialog(model, player)
        return Frame(Screen.DAILY, html, dialog=dialog, announcement=self.status_text())

    def _latest_result(
        self, model: Model, player: Player, results: dict[str, DayResult], days: set[str]
    ) -> Node:
        """Draws the result of the `_shown_day` with its par, and the button that shares it."""
        if (day := _shown_day(model, player, results)) is None:
            return None
        result = results[str(day)]
        score, is_today = _score_text(day, result), day == model.today
        line = _share_text(day, result, days, model.device.address)
        share = Control(DailyAction.SHARE, line, name="")
        cards = tr("Cards that scored: {count}", count=sum(result.scored))
        marks = (h.i(class_={"scored": scored}) for scored in result.scored)
        if player.person.name:
            score = tr("{name}: {score}", name=person_name(player.person), score=score)
        if day == model.today - timedelta(1):
            score = tr("Yesterday: {score}", score=score)
        elif not is_today:
            score = f"{day} · {score}"
        return [
            h.p(".day-result")[
                h.b[result.won and icon("crown"), score],
                h.span(role="img", aria_label=cards)[marks],
            ],
            par_line(known_par(model, day), int(result.own_score)),
            button(tr("Share your result"), share, "share", "main" if is_today else "plain"),
            self.status_tip(),
            self.send_status == "failed" and h.p(".day-line")[line],
        ]


def _shown_day(model: Model, player: Player, results: dict[str, DayResult]) -> date | None:
    """Returns the date of the result to show, if there is one: today's.

    Until that is there, it is that of the first try on the table, which may have ended after
    midnight.
    """
    day = model.today if str(model.today) in results else _try_on_table(model, player)
    return day if str(day) in results else None


def _try_on_table(model: Model, player: Player) -> date | None:
    """Returns the date of the game on the table, if that is a first try of the player's."""
    game = model.game
    is_own = game and is_first_try(game) and player_ids(game)[0] in player.ids
    return daily_date(game) if game and is_own else None


def _has_tried_today(model: Model, player: Player, results: list[DayResult]) -> bool:
    """Tells whether the player has begun today's game, even if they then gave it up."""
    today = str(model.today)
    tried = {person for day, person in model.settings.first_tries if day == today}
    tried |= {result.person for result in results if result.day == today}
    if model.game and is_first_try(model.game) and daily_date(model.game) == model.today:
        tried.add(player_ids(model.game)[0])
    # An earlier release did not store who it was, so without another trace it may be anyone.
    return tried == {""} or not tried.isdisjoint(player.ids)


def _play_buttons(model: Model, player: Player, has_tried: bool) -> Node:
    """Draws the buttons that return to a game of the day on the table, and that start today's."""
    resume, play = Control(DailyAction.RESUME), Control(DailyAction.PLAY)
    game = model.game if model.is_playing else None
    unfinished = game and _try_on_table(model, player)
    if unfinished == model.today:
        return button(tr("Play on from here"), resume, "play", "main")
    start = (
        button(tr("Play it again, for practice"), play, "reroll")
        if has_tried
        else button(tr("Play today’s game"), play, "play", "plain" if unfinished else "main")
    )
    if unfinished:
        is_yesterdays = unfinished == model.today - timedelta(1)
        other_day = tr("Finish the game of {date}", date=str(unfinished))
        label = tr("Finish yesterday’s game") if is_yesterdays else other_day
        return button(label, resume, "play", "main"), start
    if game and daily_date(game) == model.today and not is_first_try(game):
        return not has_tried and start, button(tr("Go on with the practice game"), resume, "play")
    return start


def _what_counts(model: Model, player: Player, has_tried: bool) -> str:
    """Returns the sentence that says which game can still count for the player's streak."""
    unfinished = _try_on_table(model, player) if model.is_playing else None
    if unfinished and unfinished != model.today:
        return tr("Your unfinished game still counts for its day, if you play it to the end.")
    if has_tried and not unfinished:
        return tr("You have had today’s first try. Practice does not count for your streak.")
    return first_try_reminder()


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


def streak_days(results: list[DayResult], player: Player) -> set[str]:
    """Returns the dates that count for a player's streak.

    An earlier release counted one streak for the whole device. Its people and the guests keep it.
    """
    ids = player.ids
    is_from_then = not player.person.name or any(map(is_name_id, ids))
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
