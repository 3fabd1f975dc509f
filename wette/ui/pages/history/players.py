"""Who has won most, and one player's record."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from wette.engine.cards import Card
from wette.formats.totals import goal_from
from wette.ui.art.goals import goal_picture
from wette.ui.art.marks import icon, token
from wette.ui.i18n import decimal, plural, tr
from wette.ui.pages.history.actions import HistoryAction
from wette.ui.pages.history.statistics import Player, Statistics
from wette.ui.pages.shared.parts import games_counted
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.cards import card_name
from wette.ui.words.seats import isolated, shown_name


def draw(statistics: Statistics, shown: int) -> Node:
    players = list(statistics.players.items())
    return [
        h.h2(".heading")[tr("Most wins"), " ", h.small[games_counted(statistics.games)]],
        h.ol(".kept-games")[(h.li[_row(key, player)] for key, player in players[:shown])],
        len(players) > shown
        and button(tr("Show more players"), Control(HistoryAction.MORE_PLAYERS)),
    ]


def draw_dialog(statistics: Statistics, key: str) -> Html:
    player = statistics.players[key]
    figures: dict[str, Node] = {
        plural("Game", "Games", player.games): player.games,
        plural("Win", "Wins", player.wins): player.wins,
        tr("Average score"): _average(player),
    }
    rivals = [
        _rival(player.ahead[other], rival.ahead[key], rival)
        for other, rival in statistics.players.items()
        if player.ahead[other] or rival.ahead[key]
    ]
    cards = sorted(player.bets, key=lambda card: -player.won[card] / player.bets[card])
    return dialog_layout(
        _name(player),
        h.ul(".figures", data_colour=_colour(player))[
            (h.li[h.b[figure], " ", label] for label, figure in figures.items())
        ],
        rivals
        and [h.h3[tr("Head to head")], h.ul(".records", data_colour=_colour(player))[rivals]],
        h.h3[tr("Success with each card")],
        h.ul(".records", data_colour=_colour(player))[(_card(player, card) for card in cards)],
    )


def _row(key: str, player: Player) -> Node:
    wins = plural("{count} win", "{count} wins", player.wins)
    about = tr(
        "{games}, {points} points on average",
        games=games_counted(player.games),
        points=_average(player),
    )
    return Control(HistoryAction.PLAYER, key).button(
        ".kept-game.panel", data_colour=_colour(player)
    )[
        token(_colour(player)),
        h.span[
            h.span(".kept-head")[h.b[_name(player)], " ", h.b[wins]],
            _gauge(player.wins / player.games),
            h.small[about],
        ],
        icon("next"),
    ]


def _rival(ahead: int, behind: int, rival: Player) -> Node:
    record = tr("won {ahead}, lost {behind}", ahead=ahead, behind=behind)
    return _record(token(_colour(rival)), _name(rival), record, ahead / (ahead + behind))


def _card(player: Player, card: tuple[str, str]) -> Node:
    goal, won, bets = goal_from(card[0]), player.won[card], player.bets[card]
    record = tr("{won} of {bets}", won=won, bets=bets)
    return _record(goal_picture(goal), card_name(Card("", 0, goal, card[1])), record, won / bets)


def _record(picture: Node, name: str, record: str, share: float) -> Node:
    return h.li[
        picture, h.span[h.span(".kept-head")[h.b[name], " ", h.small[record]], _gauge(share)]
    ]


def _gauge(share: float) -> Markup:
    return Markup(
        '<svg class="gauge" aria-hidden="true"><rect width="{:.0%}" height="100%"/></svg>'
    ).format(share)


def _name(player: Player) -> str:
    """The spelling that they used most."""
    return isolated(shown_name(player.names.most_common(1)[0][0], _colour(player)))


def _colour(player: Player) -> str:
    return player.colours.most_common(1)[0][0]


def _average(player: Player) -> str:
    return decimal(player.points / player.games)
