"""The `final` screen: the winner, each player's score and award, and a match's standings."""

import htpy as h
from htpy import Node

from wette.engine.scoring import ranking
from wette.engine.table import Seat
from wette.ui.art.marks import trophy
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.state.controls import Control, Go, Html, MenuAction, PageName, render
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button, icon_button, menu_button
from wette.ui.widgets.par import par_line
from wette.ui.widgets.people import player_badge
from wette.ui.widgets.standings import match_leaders, standings_table
from wette.ui.words.awards import awards
from wette.ui.words.seats import seat_name

# The number of pieces of confetti.
CONFETTI = 24
# How many numbers a score rolls through while it is counted up.
COUNTING_STEPS = 12


def draw(scene: Scene) -> Html:
    """Draws a finished game's screen: the winner, and scores counted up from the last rank on."""
    table, scores = scene.table, scene.view.scores
    order, prizes = ranking(table, scores), awards(scene.view)
    goes_on = 0 < len(scene.match_games) < len(table.seats)
    champions = [] if goes_on or not scene.match_games else list(match_leaders(scene.match_games))
    players = [(player, scene.faces.get(seat, "")) for seat, player in enumerate(table.seats)]
    winners = [players[seat] for seat in champions or order[:1]]
    cheered, moods = winners[0][0], {order[0]: "gloat", order[-1]: "wince"}
    rows = [
        h.li(value=_place(scores, seat, order[0]), data_beat=len(order) - 1 - rank)[
            player_badge(*players[seat], moods.get(seat, "calm")),
            h.span(".who")[h.bdi[seat_name(table, seat, whole=True)], " ", h.small[prizes[seat]]],
            _counter(seat, scores[seat]),
        ]
        for rank, seat in enumerate(order)
    ]
    if goes_on:
        leave, again = button(tr("End the match"), Control(MenuAction.ASK_ABANDON)), tr("Next game")
    else:
        leave, again = button(tr("New game"), Control(PlayAction.NEW_GAME)), tr("Rematch")
    bar = [leave, button(again, Control(PlayAction.REMATCH), look="main")]
    beats = scene.animation.revealing or None
    return render(
        h.main("#final.final", data_colour=cheered.colour, data_beats=beats)[
            not cheered.bot and confetti(),
            h.header(".top")[
                menu_button(),
                h.span(".rounds")[scene.is_practice and tr("Practice")],
                icon_button(tr("Rounds so far"), Control(LookupAction.LOG, key="L"), "list"),
            ],
            h.div(".cheer")[prize(winners), _headline(scene, order, champions)],
            h.div(".places-won")[
                h.ol(".ranking")[rows],
                scene.is_daily and par_line(scene.par, scores[0]),
                standings_table(scene.match_games),
            ],
            h.div(".afterwards")[scene.afterwards or _page_buttons(scene)],
            h.div(".bar")[scene.bar or bar],
        ]
    )


def _place(scores: tuple[int, ...], seat: int, winner: int) -> int:
    """Returns a seat's place, from 1. The rules break a tie only for the win, so others share."""
    ahead = (other == winner or score > scores[seat] for other, score in enumerate(scores))
    return 1 if seat == winner else 1 + sum(ahead)


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[(h.i for _ in range(CONFETTI))]


def prize(winners: list[tuple[Seat, str]]) -> Node:
    """Draws the trophy with its `winners`, each a player and their face. A match can be shared."""
    return h.div(".prize")[(player_badge(*winner, "gloat") for winner in winners), trophy()]


def _counter(seat: int, score: int) -> Node:
    """Draws the final `score` of the player at index `seat`, with a counting animation.

    Its text is final at once, while CSS rolls lower numbers over it.
    """
    steps = " ".join(str(score * step // COUNTING_STEPS) for step in range(COUNTING_STEPS))
    strip = h.i(data_steps=steps, aria_hidden="true")
    return h.span(".counter")[h.b(data_score=seat)[score], strip]


def _headline(scene: Scene, order: tuple[int, ...], champions: list[int]) -> Node:
    """Draws the heading that names the game's winner, and explains a tie for the first rank.

    `order` lists the seats by rank. `champions` holds the seats that have won the match (a series
    of games) if it has just ended; the heading then names them.
    """
    table, scores, winner = scene.table, scene.view.scores, order[0]
    name, *names = (seat_name(table, seat, whole=True) for seat in (winner, *champions))
    if not names:
        headline = tr("{name} wins!", name=name)
    elif len(names) == 1:
        headline = tr("{name} wins the match!", name=names[0])
    else:
        headline = tr("The match is shared: {names}", names=", ".join(names))
    tie = tr(
        "A tie at {score}! It goes to {name}, who threw most recently.",
        score=scores[winner],
        name=seat_name(table, winner),
    )
    marks = {"tabindex": "-1", "data-winner": None if names else str(winner)}
    return [
        h.h1(marks, class_={"long": len(headline) > 24})[headline],
        names and h.p(data_winner=winner)[tr("{name} wins this game.", name=name)],
        scores[order[1]] == scores[winner] and h.p[tie],
    ]


def _page_buttons(scene: Scene) -> Node:
    """Draws the buttons that lead from a finished game to its review, and to sharing it.

    A game of the day offers its result in place of sharing, and any other game of one person
    against one computer player also offers the rivals.
    """

    def page_button(page: PageName, label: str, picture: str) -> Node:
        return button(label, Control(Go.PAGE, page), picture, "quiet")

    daily_label = tr("Game of the day") if scene.is_practice else tr("Your result")
    is_duel = sorted(bool(seat.bot) for seat in scene.table.seats) == [False, True]
    return [
        page_button(PageName.REVIEW, tr("Review"), "chart"),
        # A game of the day is not shared as a link, which would give its dice away.
        page_button(PageName.DAILY, daily_label, "star")
        if scene.is_daily
        else page_button(PageName.SHARE, tr("Share"), "share"),
        is_duel and not scene.is_daily and page_button(PageName.RIVALS, tr("Rivals"), "robot"),
    ]
