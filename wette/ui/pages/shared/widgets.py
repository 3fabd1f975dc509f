"""The pieces of HTML and text that several pages use."""

import re

import htpy as h
from htpy import Node

from wette.engine.cards import Cards
from wette.engine.game import Game
from wette.engine.scoring import ranking
from wette.engine.table import COLOURS
from wette.engine.text import cut, graphemes, without_direction_controls
from wette.engine.view import View
from wette.formats.identity import with_names
from wette.formats.matches import match_games
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import pips
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.state.controls import Control, MenuAction
from wette.ui.widgets.controls import button
from wette.ui.widgets.standings import match_summary
from wette.ui.words.rivals import first_try_reminder
from wette.ui.words.seats import seat_name


def fox_panel(mood: str, title: str, *body: Node) -> Node:
    """Draws a panel headed by the fox, the game's mascot, with the face that `mood` names."""
    return h.div(".fox-says.panel")[mascot(mood), h.h2[title], body]


def tip(text: str, picture: str = "bulb", look: str = "") -> Node:
    """Draws a line of advice beside the icon `picture`, or nothing if the text is empty."""
    return text and h.p(class_=["tip", look])[icon(picture), h.span[text]]


def success_tip(text: str) -> Node:
    return tip(text, "check", "good")


def failure_tip(text: str) -> Node:
    return tip(text, "cross", "bad")


def busy_line(text: str) -> Node:
    """Draws the text beside a die that shows that work is going on."""
    return h.p(".waiting")[pips(5), text]


def undo_line(text: str, control: Control) -> Node:
    """Draws a button that says what was deleted, and offers to undo that."""
    return control.button(".undo")[h.span[text], " ", h.b[icon("undo"), tr("Undo")]]


def replace_question(
    confirm: Control, cancel: Control, is_first_try: bool, in_match: bool = False
) -> tuple[str, Node, list[Node]]:
    """Returns the title, warning and buttons that ask before the game in progress is replaced.

    `is_first_try` and `in_match` describe that game. The buttons are: replace, export and keep.
    """
    cost = (
        tr("There is room for one game only. Your match would end here.")
        if in_match
        else tr("There is room for one game only. Yours would end here.")
    )
    warning = [h.p[cost], is_first_try and h.p[first_try_reminder()]]
    buttons = [
        button(tr("Replace my game"), confirm, "flag", "danger"),
        button(tr("Export my game first"), Control(MenuAction.EXPORT), "download"),
        button(tr("Keep my game"), cancel, "play", "main"),
    ]
    return tr("Replace the game you are playing?"), warning, buttons


def scoreboard(view: View) -> Node:
    """Draws the players and their scores by rank, with a crown for the winner."""
    rows = (
        h.li(class_={"leads": seat == view.winner})[
            token(view.table.seats[seat].colour),
            h.span[seat_name(view.table, seat, whole=True)],
            seat == view.winner and icon("crown"),
            h.b[view.scores[seat]],
        ]
        for seat in ranking(view.table, view.scores)
    )
    return h.ol(".scoreboard")[rows]


def game_summary(game: Game) -> Node:
    """Draws a game's title and scores, and the standing of its match if it is part of one."""
    game = with_names(game)
    view = game.view(None)
    return h.h2[game_title(view)], scoreboard(view), match_summary(match_games(game))


def game_title(view: View) -> str:
    """Returns who won the game, or which round it is in."""
    if view.winner is not None:
        return tr("{name} won", name=seat_name(view.table, view.winner))
    return tr("Round {number} of {count}", number=len(view.settled) + 1, count=view.table.rounds)


def card_fan(cards: Cards) -> Node:
    """Draws three of a deck's cards as its picture. Card backs fill in if it has fewer."""
    shown = cards if len(cards) < 3 else (cards[1], cards[len(cards) // 2], cards[-1])
    faces = map(card_face, shown, COLOURS)
    return h.span(".trio")[faces, map(card_back, COLOURS[len(shown) : 3])]


def card_count_text(cards: Cards) -> str:
    return plural("{count} card", "{count} cards", len(cards))


def game_count_text(count: int) -> str:
    return plural("{count} game", "{count} games", count)


def file_name(kind: str, about: str) -> str:
    """Returns a name for a download, such as "wette-deck-my-deck.json"."""
    # A file's name may have 255 bytes, and a code point takes up to four.
    start = graphemes(without_direction_controls(cut(about.lower(), 40, 50)))
    words = "".join(each if re.match(r"\w", each) else " " for each in start).split()
    return "-".join(["wette", kind, *words]) + ".json"
