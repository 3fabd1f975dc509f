"""The list of games, and one game's dialog."""

import htpy as h
from htpy import Node

from wette.engine.scoring import ranking
from wette.engine.view import View
from wette.ui.art.marks import icon, token
from wette.ui.i18n import tr
from wette.ui.pages.history.actions import GameAction, HistoryAction
from wette.ui.pages.shared.history_jobs import Entry
from wette.ui.pages.shared.parts import game_title, scoreboard, undo_line
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.standings import match_summary, match_title
from wette.ui.words.seats import seat_name


def draw(entries: tuple[Entry, ...], deleted: frozenset[str], more: bool) -> Node:
    rows = (
        h.li(id=f"game-{entry.key}")[_deleted(entry) if entry.key in deleted else _row(entry)]
        for entry in entries
        if entry.game or entry.key not in deleted
    )
    return [
        h.ol(".kept-games")[rows],
        more and button(tr("Show older games"), Control(HistoryAction.MORE_GAMES, id="more-games")),
    ]


def draw_dialog(entry: Entry) -> Html:
    delete = button(tr("Delete"), Control(GameAction.DELETE), "trash", "danger")
    if entry.game is None:
        export = button(tr("Export"), Control(GameAction.SAVE), "download")
        advice = tr("A newer Wette may read it. Export it first: deleting it cannot be undone.")
        return dialog_layout(
            tr("This game cannot be read"), h.p[advice], h.div(".pair")[export, delete]
        )
    view = entry.game.view(None)
    return dialog_layout(
        game_title(view),
        entry.date and h.p[entry.date],
        scoreboard(view),
        match_summary(entry.match),
        button(tr("Replay and review"), Control(GameAction.REVIEW), "play", "main"),
        h.div(".tiles.even")[button(tr("Share"), Control(GameAction.SHARE), "share"), delete],
    )


def _row(entry: Entry) -> Node:
    control = Control(HistoryAction.GAME, entry.key).button(".kept-game.panel")
    if entry.game is None:
        return control[icon("help"), h.span[h.b[tr("This game cannot be read")]], icon("next")]
    view = entry.game.view(None)
    order = ranking(view.table, view.scores)
    return control[
        h.span(".crowned")[icon("crown"), token(view.table.seats[order[0]].colour)],
        h.span[
            h.span(".kept-head")[h.b[game_title(view)], " ", h.small[entry.date]],
            h.span(".chips")[(_chip(view, seat) for seat in order)],
            bool(entry.match) and h.small(".of-match")[icon("flag"), match_title(entry.match)],
        ],
        icon("next"),
    ]


def _chip(view: View, seat: int) -> Node:
    return h.span(data_colour=view.table.seats[seat].colour)[
        seat_name(view.table, seat), " ", h.b[view.scores[seat]], " "
    ]


def _deleted(entry: Entry) -> Node:
    return undo_line(tr("Game deleted"), Control(HistoryAction.GAME, entry.key))
