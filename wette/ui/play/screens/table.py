"""The layout that every screen of a round shares."""

import htpy as h
from htpy import Node

from wette.ui.art.marks import mascot, token
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.players import players
from wette.ui.play.screens.tray import thrown_dice
from wette.ui.state.actions import Go, MenuAction
from wette.ui.state.controls import Control, Html, render
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button, icon_button, menu_button
from wette.ui.widgets.reuse import reused
from wette.ui.widgets.standings import match_progress
from wette.ui.words.seats import seat_name


def table(
    scene: Scene,
    *,
    prompt: str,
    stage: Node,
    bar: Node,
    aside: Node = None,
    afterword: Node = None,
    tray: Node = None,
    shared: bool = False,
) -> Html:
    """`prompt` says who does what, and `aside` adds a quieter line. `afterword` takes their place
    when the reveal is over. `bar` holds the buttons. A `shared` throw gets large dice.
    """
    colour, guide = scene.table.seats[scene.turn].colour, scene.guide
    classes = {
        "table": True,
        "guided": bool(guide),
        "shared": shared,
        "after-tumble": bool(scene.animation.tumbling),
    }
    if guide:
        words: Node = [mascot("sly"), h.h1(".speech", tabindex="-1")[guide.speech]]
    else:
        heading = h.h1(tabindex="-1")[token(colour), h.span[prompt]]
        words = [h.div[heading, aside and h.p[aside]], afterword and h.p(".afterword")[afterword]]
    concluded = bool(afterword) and not guide
    # A new id makes a new element, and so starts its animations anew.
    moment = f"{scene.screen}-{scene.round}-{scene.chooser}-{len(scene.turned)}"
    pencil = scene.can_correct_dice and icon_button(
        tr("Correct the dice"), Control(PlayAction.CORRECT), "pencil"
    )
    return render(
        h.main("#table", class_=classes, data_beats=len(scene.beats) or None)[
            _top(scene),
            players(scene),
            h.div(id=f"prompt-{moment}", class_=["prompt", {"concluded": concluded}])[words],
            tray or thrown_dice(scene),
            h.div(id=f"stage-{moment}", class_="stage", data_colour=colour)[stage],
            h.div("#bar.bar")[pencil, bar],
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
    return _main_button(label, action, picture, enabled and scene.allows(action), key)


@reused(8)
def _main_button(label: str, action: PlayAction, picture: str, enabled: bool, key: str) -> Node:
    return button(label, Control(action, enabled=enabled, key=key), picture, "main")


def take_back_button(scene: Scene, seat: int | None, *, wide: bool = False) -> Node:
    if seat is None:
        return None
    label = tr("Take back {name}’s card", name=seat_name(scene.table, seat))
    control = Control(PlayAction.TAKE_BACK, seat, name="", key="U")
    return button(label, control, "undo") if wide else icon_button(label, control, "undo")


def occasion(scene: Scene) -> str:
    """What makes this game more than a game, if anything does."""
    if scene.match:
        return match_progress(scene.match)
    return tr("Game of the day") if scene.daily else ""


def _top(scene: Scene) -> Node:
    if (guide := scene.guide) is None:
        return _tools(scene.round, scene.table.rounds, occasion(scene))
    leave = tr("Back") if guide.title else tr("Leave the lesson")
    title = h.p(".rounds")[guide.title or tr("Lesson")]
    return _header(icon_button(leave, Control(Go.BACK), "close"), title, guide.tools)


@reused(2)
def _tools(number: int, count: int, occasion: str) -> Node:
    rounds = tr("Round {number} of {count}", number=number, count=count)
    return _header(
        menu_button(),
        h.p(".rounds")[rounds, " ", occasion and h.small[occasion]],
        icon_button(tr("Rounds so far"), Control(LookupAction.LOG, key="L"), "list"),
    )


def _header(*tools: Node) -> Node:
    return h.header("#top.top")[tools, icon_button(tr("Rules"), Control(MenuAction.RULES), "help")]
