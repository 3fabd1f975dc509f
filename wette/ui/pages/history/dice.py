"""How often each face has come up, beside what fair dice would give."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from wette.engine.dice import FACES
from wette.ui.art.dice import pips
from wette.ui.i18n import plural, tr
from wette.ui.pages.history.statistics import FEWEST_THROWN, is_unusual
from wette.ui.pages.shared.parts import tip
from wette.ui.widgets.controls import unseen

_COLUMN = Markup(
    '<svg class="column" aria-hidden="true"><rect x="14%" y="{:.1%}" width="72%" height="120%" '
    'rx="6"/><line x2="100%" y1="{fair:.1%}" y2="{fair:.1%}"/></svg>'
)


def draw(faces: dict[str, tuple[int, ...]]) -> Node:
    titles = {
        "person": tr("Thrown by people"),
        "computer": tr("Thrown by computer players"),
        "real": tr("Your real dice"),
    }
    return [
        h.div(".charts")[(_chart(titles[source], counts) for source, counts in faces.items())],
        tip(tr("The game of the day has fixed dice, so it is not counted here.")),
    ]


def _chart(title: str, counts: tuple[int, ...]) -> Node:
    thrown = sum(counts)
    fair, top = thrown / len(FACES), 1.03 * max(counts)
    columns = (
        h.li[
            unseen(tr("Face {face}:", face=face)),
            h.b[count],
            _COLUMN.format(1 - count / top, fair=1 - fair / top),
            pips(face),
        ]
        for face, count in zip(FACES, counts, strict=True)
    )
    return h.div(".panel.stack")[
        h.h2(".heading")[title, " ", h.small[plural("{count} die", "{count} dice", thrown)]],
        h.ol(".columns")[columns],
        h.p(".fair-line")[tr("Fair dice give about {count} of each.", count=round(fair))],
        _verdict(counts),
    ]


def _verdict(counts: tuple[int, ...]) -> Node:
    if sum(counts) < FEWEST_THROWN:
        return tip(tr("That is too few dice to tell whether they are fair."))
    if is_unusual(counts):
        return tip(tr("Unusual! Fair dice are this uneven less than 1 time in 100."))
    return tip(tr("Differences like these are normal for fair dice."), "check", "good")
