"""Draws the history's tab of games, and the dialog of one game."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h
from htpy import Node

from wette.engine.game import Game
from wette.engine.scoring import ranking
from wette.engine.view import View
from wette.formats.daily import is_first_try
from wette.formats.identity import is_someone_elses, people_in, with_names
from wette.formats.meta import daily_date, is_by_link
from wette.formats.people import People
from wette.ui.art.marks import icon, token
from wette.ui.i18n import tr
from wette.ui.pages.shared.claims import claim_choices
from wette.ui.pages.shared.history_jobs import Entry
from wette.ui.pages.shared.widgets import daily_kind, game_title, scoreboard, tip, undo_line
from wette.ui.state.controls import Action, Control, Html
from wette.ui.state.effects import Download
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.standings import match_summary, match_title
from wette.ui.words.seats import seat_name


class GameAction(Action):
    """The actions in the list of games, and in the dialog of one game."""

    MORE = "more-games"  # Its value is the order of the oldest entry shown.
    OPEN_OR_UNDO = "game"  # Its value is the `Entry` to open, or the deleted `Game` to bring back.
    REVIEW = "review-game"
    SHARE = "share-game"
    SAVE = "save-file"
    DELETE = "delete-game"


def draw(
    entries: tuple[Entry, ...], people: People, deleted: frozenset[str], has_more: bool
) -> Node:
    """Draws the list. An entry whose key is in `deleted` becomes an Undo, if it is readable."""
    rows = (
        h.li(id=f"game-{entry.key}")[
            _undo_row(entry) if entry.key in deleted else _row(entry, people)
        ]
        for entry in entries
        if entry.game or entry.key not in deleted
    )
    more = Control(GameAction.MORE, entries[-1].order, name="", id="more-games")
    return h.ol(".list-rows")[rows], has_more and button(tr("Show older games"), more)


def draw_dialog(entry: Entry, people: People) -> Html:
    """Draws a game's scores and what can be done with it. An unreadable one can be exported."""
    delete = button(tr("Delete"), Control(GameAction.DELETE, entry.key, name=""), "trash", "danger")
    if entry.game is None:
        save = Control(GameAction.SAVE, Download("wette-game.json", entry.record), name="")
        advice = tr("A newer Wette may read it. Export it first: deleting it cannot be undone.")
        buttons = h.div(".pair")[button(tr("Export"), save, "download"), delete]
        return dialog_layout(tr("This game cannot be read"), h.p[advice], buttons)
    view, match = _views(entry.game, entry.match, people)
    review = Control(GameAction.REVIEW, entry.game, name="")
    share = Control(GameAction.SHARE, entry.game, name="")
    return dialog_layout(
        game_title(view),
        entry.date and h.p[entry.date],
        scoreboard(view),
        match_summary(match),
        button(tr("Replay and review"), review, "play", "main"),
        h.div(".tiles.even")[button(tr("Share"), share, "share"), delete],
        is_first_try(entry.game)
        and tip(
            tr("This is a first try at a game of the day. Deleting it breaks its streak."), "flag"
        ),
        claim_choices(entry.game, people.including(people_in(entry.game))),
    )


def _row(entry: Entry, people: People) -> Node:
    """Draws the button that opens a game: its title, date and scores, and how it counts."""
    row = Control(GameAction.OPEN_OR_UNDO, entry, name=entry.key).button(".list-row.panel")
    if entry.game is None:
        return row[icon("help"), h.span[h.b[tr("This game cannot be read")]], icon("next")]
    view, match = _views(entry.game, entry.match, people)
    seats = ranking(view.table, view.scores)
    return row[
        h.span(".crowned")[icon("crown"), token(view.table.seats[seats[0]].colour)],
        h.span[
            h.span(".row-head")[h.b[game_title(view)], " ", h.small[entry.date]],
            h.span(".chips")[(_score_chip(view, seat) for seat in seats)],
            bool(entry.match) and h.small(".of-match")[icon("flag"), match_title(match)],
            (h.small(".of-match")[icon(picture), text] for picture, text in _marks(entry.game)),
        ],
        icon("next"),
    ]


def _views(game: Game, match: tuple[View, ...], people: People) -> tuple[View, tuple[View, ...]]:
    """Returns the views of a game and of its match, under the names that their people have now."""
    view = with_names(game, people).view(None)
    return view, tuple(
        replace(one, table=replace(one.table, seats=view.table.seats)) for one in match
    )


def _marks(game: Game) -> Iterator[tuple[str, str]]:
    """Yields an icon and a text for each way in which a game counts differently from others."""
    if is_someone_elses(game):
        yield "share", tr("Someone else’s game")
    if daily_date(game):
        yield "star", daily_kind(game)
    if is_by_link(game):
        yield "share", tr("By link")


def _score_chip(view: View, seat: int) -> Node:
    name, colour = seat_name(view.table, seat), view.table.seats[seat].colour
    return h.span(data_colour=colour)[name, " ", h.b[view.scores[seat]], " "]


def _undo_row(entry: Entry) -> Node:
    undo = Control(GameAction.OPEN_OR_UNDO, entry.game, name=entry.key)
    return undo_line(tr("Game deleted"), undo)
