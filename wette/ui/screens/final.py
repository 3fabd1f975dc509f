"""The winner, the ranking and, in a match, the standings."""

import htpy as h
from htpy import Node

from wette.engine.scoring import ranking
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.art.marks import mascot, trophy
from wette.ui.i18n import tr
from wette.ui.scene import Scene
from wette.ui.widgets.controls import acts, button, icon_button, menu_button
from wette.ui.widgets.players import token
from wette.ui.words.seats import seat_name

CONFETTI = 24


def draw(scene: Scene) -> str:
    table, scores = scene.table, scene.view.scores
    order = ranking(table, scores)
    winner = order[0]
    goes_on = 0 < len(scene.match) < len(table.seats)
    rows = [
        h.li(data_beat=place)[
            token(table.seats[seat].colour),
            h.span(".who")[seat_name(table, seat, whole=True)],
            h.b(data_score=seat)[scores[seat]],
        ]
        for place, seat in enumerate(order)
    ]
    return str(
        h.main("#final.final", data_colour=table.seats[winner].colour)[
            confetti(),
            h.header(".top")[
                menu_button(),
                h.span(".rounds"),
                icon_button(tr("Rounds so far"), acts("dialog", "log", key="L"), "list"),
            ],
            h.div(".cheer")[
                prize(),
                h.h1(tabindex="-1", data_winner=winner)[
                    tr("{name} wins!", name=seat_name(table, winner))
                ],
                scores.count(scores[winner]) > 1
                and h.p[tr("A tie goes to whoever of the tied players threw last.")],
            ],
            h.div(".places-won")[
                h.ol(".ranking")[rows], _standings(table, scene.match) if scene.match else None
            ],
            h.div(".afterwards.pair")[
                button(tr("Review"), acts("page", "review"), "chart", "quiet"),
                button(tr("Share"), acts("page", "share"), "share", "quiet"),
            ],
            h.div(".bar")[
                button(tr("New game"), acts("new-game")),
                button(tr("Next game") if goes_on else tr("Rematch"), acts("rematch"), "", "main"),
            ],
        ]
    )


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[(h.i for _ in range(CONFETTI))]


def prize() -> Node:
    return h.div(".prize")[mascot("cheer"), trophy()]


def _standings(table: Table, games: tuple[View, ...]) -> Node:
    """Most wins leads a match, then most points."""
    seats = range(len(table.seats))
    totals = [
        (sum(game.winner == seat for game in games), sum(game.scores[seat] for game in games))
        for seat in seats
    ]
    leaders = [seat_name(table, seat) for seat in seats if totals[seat] == max(totals)]
    if len(games) < len(seats):
        title = tr("The match after game {number} of {count}", number=len(games), count=len(seats))
    elif len(leaders) == 1:
        title = tr("{name} wins the match!", name=leaders[0])
    else:
        title = tr("The match is shared: {names}", names=", ".join(leaders))
    return h.table(".standings")[
        h.caption[title],
        h.tr[(h.th(scope="col")[head] for head in (tr("Player"), tr("Wins"), tr("Points")))],
        (
            h.tr[h.th(scope="row")[seat_name(table, seat)], (h.td[total] for total in totals[seat])]
            for seat in sorted(seats, key=totals.__getitem__, reverse=True)
        ),
    ]
