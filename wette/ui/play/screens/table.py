"""The layout that all screens of a round share, with its buttons and the coach's line."""

from dataclasses import replace

import htpy as h
from htpy import Node

from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.players import device_holder, players
from wette.ui.play.screens.tray import tray_with_total
from wette.ui.state.controls import Control, Go, Html, MenuAction, cached_html, render
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button, icon_button, menu_button
from wette.ui.widgets.repeat import repeat_button
from wette.ui.widgets.standings import match_progress
from wette.ui.words.seats import seat_name
from wette.ui.words.story import was_spoiled

_cached_button = cached_html(8)(button)


def table(
    scene: Scene,
    *,
    prompt: str,
    stage: Node,
    bar: Node,
    aside: Node = None,
    afterword: Node = None,
    tray: Node = None,
    large_dice: bool = False,
) -> Html:
    """Draws a screen of a round: the top bar, the players, a prompt, the dice and two more parts.

    `stage` is the middle of the screen, and `bar` holds the buttons at the bottom. `prompt` says
    who does what, and `aside` is a quieter line below it. `afterword` replaces both once the reveal
    is over. `tray` replaces the usual dice.
    """
    colour, guide = scene.table.seats[scene.acting_seat].colour, scene.guide
    if guide:
        words: Node = [mascot("sly"), h.h1(".speech", tabindex="-1")[guide.speech]]
    else:
        heading = h.h1(tabindex="-1")[token(colour), h.span[prompt]]
        words = [h.div[heading, aside and h.p[aside]], afterword and h.p(".afterword")[afterword]]
    concluded = bool(afterword) and not guide
    # When an id changes, the element is replaced, which restarts its animations.
    moment = f"{scene.screen}-{scene.round}-{scene.chooser}-{len(scene.turned_cards)}"
    pencil = scene.can_correct_dice and icon_button(
        tr("Correct the dice"), Control(PlayAction.CORRECT), "pencil"
    )
    return render(
        _main(scene, large_dice)[
            _top_bar(scene),
            players(scene),
            h.div(id=f"prompt-{moment}", class_=["prompt", {"concluded": concluded}])[words],
            tray or tray_with_total(scene),
            h.div(id=f"stage-{moment}", class_="stage", data_colour=colour)[stage],
            h.div("#bar.bar")[pencil, scene.bar or bar],
        ]
    )


def _main(scene: Scene, large_dice: bool) -> h.Element:
    """Returns the element round a screen, with the facts on its content that the styles need.

    The styles could ask with `:has()`, but the browser would then restyle much more at each tap.
    """
    classes = {
        "guided": bool(scene.guide),
        "coached": scene.has_coach,
        "shared": large_dice,
        "flat": device_holder(scene) is None,
        "after-tumble": bool(scene.animation.tumbling),
        "steering": scene.screen in (PlayScreen.STEER, PlayScreen.WATCH),
    }
    past, beats = scene.revealed, scene.reveal_beats
    pauses = sum(was_spoiled(past, past.outcomes[at]) for at in beats) if past else 0
    return h.main(
        "#table",
        class_=["table", classes],
        data_players=len(scene.table.seats),
        data_beats=len(beats) or None,
        data_pauses=pauses or None,
    )


def main_button(scene: Scene, label: str, control: Control, picture: str) -> Node:
    """Draws the screen's main button, which is disabled unless the scene allows its action."""
    if not scene.allows(control.action):
        control = replace(control, enabled=False)
    return _cached_button(label, control, picture, "main")


def undo_button(scene: Scene, seat: int | None, *, wide: bool = False) -> Node:
    """Draws the button that takes back the card of `seat`, or nothing if that is None."""
    if seat is None:
        return None
    label = tr("Take back {name}’s card", name=seat_name(scene.table, seat))
    control = Control(PlayAction.TAKE_BACK, seat, name="", key="U")
    return button(label, control, "undo") if wide else icon_button(label, control, "undo")


def coach_line(scene: Scene, aside: str = "") -> Node:
    """Draws the coach's figures or hint, or just `aside` if the coach has nothing to say.

    `aside` is the screen's own line, which a hint replaces. Over a hand, a legend tells the tick (a
    card fits now) from the percentage (its estimated chance).
    """
    coaching = scene.coaching
    if coaching is None:
        return aside
    if scene.screen is PlayScreen.STEER:
        figures: Node = coaching.holds[scene.held]
    else:
        figures = not coaching.hint and [
            h.span(".legend")[icon("check"), tr("fits now")],
            " ",
            h.span[h.b(".percent")["%"], coaching.assumption],
        ]
    # Asking for a hint a second time follows it, so this button has the bulb's action.
    follow = Control(PlayAction.HINT, quick=True)
    hint = coaching.hint and follow.button(".hint")[h.span[coaching.hint], h.b[tr("Do it")]]
    return h.span(".coach")[hint or (aside and h.span[aside]), " ", figures and h.span[figures]]


def hint_button(scene: Scene) -> Node:
    """Draws the bulb that asks for a hint, if a coached person is deciding."""
    label = tr("Take the hint") if scene.coaching and scene.coaching.hint else tr("Hint")
    control = Control(PlayAction.HINT, key="H", quick=True)
    return scene.has_coach and icon_button(label, control, "bulb")


def _subtitle(scene: Scene) -> str:
    """Returns the words that mark a match, a game by link or the game of the day, or else ""."""
    if scene.link_seat is not None:
        return tr("By link")
    if scene.match_games:
        return match_progress(scene.match_games)
    if not scene.is_daily:
        return ""
    return tr("Practice") if scene.is_practice else tr("Game of the day")


def _top_bar(scene: Scene) -> Node:
    """Draws the header: the round of a game, or the title and way out of a lesson or a retry."""
    if (guide := scene.guide) is None:
        return _game_header(scene.round, scene.table.rounds, _subtitle(scene))
    leave = tr("Back") if guide.title else tr("Leave the lesson")
    title = h.p(".rounds")[guide.title or tr("Lesson")]
    return _header(icon_button(leave, Control(Go.BACK), "close"), title, guide.tools)


@cached_html(2)
def _game_header(number: int, count: int, subtitle: str) -> Node:
    """Draws the top bar of an unguided game, in round `number` of `count`."""
    rounds = tr("Round {number} of {count}", number=number, count=count)
    return _header(
        menu_button(),
        h.p(".rounds")[rounds, " ", subtitle and h.small[subtitle]],
        icon_button(tr("Rounds so far"), Control(LookupAction.LOG, key="L"), "list"),
    )


def _header(*tools: Node) -> Node:
    rules = icon_button(tr("Rules"), Control(MenuAction.RULES), "help")
    return h.header("#top.top")[tools, rules, repeat_button()]
