"""The layout that every screen of a round shares."""

import htpy as h
from htpy import Node

from wette.ui.art.marks import mascot, token
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.players import players
from wette.ui.state.actions import Go, MenuAction
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import acts, button, icon_button, menu_button
from wette.ui.widgets.reuse import reused


def table(
    scene: Scene, *, prompt: str, tray: Node, stage: Node, bar: Node, aside: Node = None
) -> str:
    """`prompt` says who does what, and `aside` adds a quieter line. `bar` holds the buttons."""
    colour = scene.table.seats[scene.turn].colour
    classes = {
        "table": True,
        "guided": bool(scene.guide),
        "after-tumble": bool(scene.selection.tumbling),
    }
    return str(
        h.main("#table", class_=classes, data_colour=colour)[
            _top(scene.round, scene.table.rounds, bool(scene.guide)),
            players(scene),
            h.div("#prompt.prompt")[
                [mascot("sly"), h.h1(".speech", tabindex="-1")[scene.guide.text]]
                if scene.guide
                else [h.h1(tabindex="-1")[token(colour), h.span[prompt]], aside and h.p[aside]]
            ],
            tray,
            h.div(id=f"stage-{scene.screen}-{scene.round}-{scene.chooser}", class_="stage")[stage],
            h.div("#bar.bar")[bar],
        ]
    )


def main_button(
    scene: Scene,
    label: str,
    action: PlayAction,
    picture: str,
    *,
    enabled: bool = True,
    key: str = "",
) -> Node:
    control = acts(action, enabled=enabled and scene.allows(action), key=key)
    return button(label, control, picture, "main")


@reused(2)
def _top(number: int, count: int, in_lesson: bool) -> Node:
    if in_lesson:
        tools = [
            icon_button(tr("Leave the lesson"), acts(Go.BACK), "close"),
            h.p(".rounds")[tr("Lesson")],
        ]
    else:
        tools = [
            menu_button(),
            h.p(".rounds")[tr("Round {number} of {count}", number=number, count=count)],
            icon_button(tr("Rounds so far"), acts(LookupAction.LOG, key="L"), "list"),
        ]
    return h.header("#top.top")[tools, icon_button(tr("Rules"), acts(MenuAction.RULES), "help")]
