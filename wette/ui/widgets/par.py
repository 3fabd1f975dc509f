"""The line that compares a score in a game of the day with that day's par."""

import htpy as h
from htpy import Node

from wette.ui.i18n import plural, tr
from wette.ui.words.rivals import rival_name


def par_line(par: int | None, score: int) -> Node:
    """Draws the par, what it is, and how the score compares. None is a par not yet worked out."""
    figure = "…" if par is None else h.span(data_par=True)[par]
    verdict = "" if par is None else f" · {_verdict(score - par)}"
    about = tr("Par is what {name} scores in your seat.", name=rival_name("expert"))
    return h.p(".par")[h.b[tr("Par"), " ", figure, verdict], " ", h.small[about]]


def par_sentence(par: int, score: int) -> str:
    """Returns what a screen reader says once the par is known."""
    return f"{tr('Par')} {par}. {_verdict(score - par)}"


def _verdict(lead: int) -> str:
    if lead > 0:
        return tr("You beat it by {count}!", count=lead)
    if lead < 0:
        return plural("{count} point short", "{count} points short", -lead)
    return tr("You matched it!")
