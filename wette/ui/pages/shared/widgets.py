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
from wette.formats.daily import is_first_try
from wette.formats.identity import with_names
from wette.formats.matches import match_games
from wette.formats.meta import daily_date
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import pips
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.state.controls import Control, MenuAction
from wette.ui.widgets.controls import button
from wette.ui.widgets.standings import match_progress, match_summary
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
    mine: Game, new: Game, confirm: Control, cancel: Control
) -> tuple[str, Node, list[Node]]:
    """Returns the title, warning and buttons that ask before `new` replaces the game in progress.

    `mine` is that game, or the last one of a match that goes on. The buttons are: replace, export
    and keep.
    """
    if match_games(mine):
        title, keep = tr("Replace the match you are playing?"), tr("Keep my match")
        ends, accept = tr("Your whole match ends, with no winner:"), tr("Replace my match")
    else:
        title, keep = tr("Replace the game you are playing?"), tr("Keep my game")
        ends, accept = tr("Your game ends, with no winner:"), tr("Replace my game")
    warning = [
        h.p[h.b[ends], h.br, _game_label(mine)],
        is_first_try(mine) and h.p[first_try_reminder()],
        h.p[h.b[tr("This takes its place:")], h.br, _game_label(new)],
    ]
    buttons = [
        button(accept, confirm, "flag", "danger"),
        button(tr("Export my game first"), Control(MenuAction.EXPORT), "download"),
        button(keep, cancel, "play", "main"),
    ]
    return title, warning, buttons


def _game_label(game: Game) -> str:
    """Returns one line that says who plays a game, what kind it is, and how far it has come."""
    view, match, day = with_names(game).view(None), match_games(game), daily_date(game)
    parts = [", ".join(seat_name(view.table, seat) for seat in range(len(view.table.seats)))]
    if day:
        parts += [daily_kind(game), str(day)]
    if view.winner is not None:  # Only a match that goes on is replaced after a game's end.
        count = len(view.table.seats)
        parts += [tr("The match after game {number} of {count}", number=len(match), count=count)]
    else:
        parts += [match_progress(match)] if match else []
        parts += [game_title(view) if game.moves else tr("New game")]
    return " · ".join(parts)


def daily_kind(game: Game) -> str:
    """Returns the words that tell a first try at a game of the day from practice."""
    if is_first_try(game):
        return tr("Game of the day: first try")
    return tr("Game of the day: practice")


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
