"""The winner, the ranking and, in a match, the standings."""

import htpy as h
from htpy import Node

from wette.engine.scoring import ranking
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.art.marks import mascot, token, trophy
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.state.actions import Go, MenuAction, PageName
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import acts, button, icon_button, menu_button
from wette.ui.words.seats import seat_name

CONFETTI = 24


def draw(scene: Scene) -> str:
    table, scores = scene.table, scene.view.scores
    order = ranking(table, scores)
    winner = order[0]
    goes_on = 0 < len(scene.match) < len(table.seats)
    champions = [] if goes_on else _leaders(scene.match)
    rows = [
        h.li(data_beat=place)[
            token(table.seats[seat].colour),
            h.span(".who")[seat_name(table, seat, whole=True)],
            h.b(data_score=seat)[scores[seat]],
        ]
        for place, seat in enumerate(order)
    ]
    return str(
        h.main("#final.final", data_colour=table.seats[[*champions, winner][0]].colour)[
            confetti(),
            h.header(".top")[
                menu_button(),
                h.span(".rounds"),
                icon_button(tr("Rounds so far"), acts(LookupAction.LOG, key="L"), "list"),
            ],
            _cheer(scene, winner, champions),
            h.div(".places-won")[
                h.ol(".ranking")[rows], _standings(table, scene.match) if scene.match else None
            ],
            h.div(".afterwards.pair")[
                button(tr("Review"), acts(Go.PAGE, PageName.REVIEW), "chart", "quiet"),
                button(tr("Share"), acts(Go.PAGE, PageName.SHARE), "share", "quiet"),
            ],
            h.div(".bar")[
                button(tr("End the match"), acts(MenuAction.ASK_ABANDON))
                if goes_on
                else button(tr("New game"), acts(PlayAction.NEW_GAME)),
                button(
                    tr("Next game") if goes_on else tr("Rematch"),
                    acts(PlayAction.REMATCH),
                    "",
                    "main",
                ),
            ],
        ]
    )


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[(h.i for _ in range(CONFETTI))]


def prize() -> Node:
    return h.div(".prize")[mascot("cheer"), trophy()]


def _cheer(scene: Scene, winner: int, champions: list[int]) -> Node:
    """After a match's last game, the match has the headline."""
    scores = scene.view.scores
    name, *names = (seat_name(scene.table, seat, whole=True) for seat in (winner, *champions))
    if not names:
        headline = tr("{name} wins!", name=name)
    elif len(names) == 1:
        headline = tr("{name} wins the match!", name=names[0])
    else:
        headline = tr("The match is shared: {names}", names=", ".join(names))
    return h.div(".cheer")[
        prize(),
        h.h1(
            tabindex="-1",
            class_={"long": len(headline) > 24},
            data_winner=None if names else winner,
        )[headline],
        names and h.p(data_winner=winner)[tr("{name} wins this game.", name=name)],
        scores.count(scores[winner]) > 1
        and h.p[tr("A tie goes to whoever of the tied players threw last.")],
    ]


def _totals(games: tuple[View, ...]) -> list[tuple[int, int]]:
    """Each seat's wins and points. Most wins leads a match, then most points."""
    by_seat = enumerate(zip(*(game.scores for game in games), strict=True))
    return [(sum(game.winner == seat for game in games), sum(scores)) for seat, scores in by_seat]


def _leaders(games: tuple[View, ...]) -> list[int]:
    totals = _totals(games)
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def _standings(table: Table, games: tuple[View, ...]) -> Node:
    seats, totals = range(len(table.seats)), _totals(games)
    title = tr("The match after game {number} of {count}", number=len(games), count=len(seats))
    return h.table(".standings")[
        h.caption[title],
        h.tr[(h.th(scope="col")[head] for head in (tr("Player"), tr("Wins"), tr("Points")))],
        (
            h.tr[h.th(scope="row")[seat_name(table, seat)], (h.td[total] for total in totals[seat])]
            for seat in sorted(seats, key=totals.__getitem__, reverse=True)
        ),
    ]
