"""The screens on which the thrower steers: `steer` for a person, and `watch` for a computer."""

from itertools import pairwise

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.moves import Reroll
from wette.engine.scoring import succeeds
from wette.engine.view import View
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.bets import bets
from wette.ui.play.screens.table import coach_line, hint_button, main_button, table, undo_button
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button
from wette.ui.words.seats import seat_name
from wette.ui.words.stakes import Stake, can_be_spoiled, is_safe, stakes


def draw(scene: Scene) -> Html:
    """Draws the screen on which a person holds dice, and then re-rolls or stops."""
    at_stake = stakes(scene.view, scene.held)
    return table(
        scene,
        prompt=_prompt(scene, at_stake),
        aside=coach_line(scene, rerolls_left_text(scene)),
        stage=bets(scene, at_stake),
        bar=[undo_button(scene, scene.last_turned), hint_button(scene), _decision(scene, at_stake)],
    )


def _decision(scene: Scene, at_stake: tuple[Stake, ...]) -> Node:
    """Draws Stop and Re-roll, of which at most one is the main button, which Enter presses."""
    free, main = len(scene.free_dice), _main_action(scene, at_stake)
    reroll = button(
        plural("Re-roll {count} die", "Re-roll {count} dice", free) if free else tr("Re-roll"),
        Control(PlayAction.REROLL, enabled=free > 0 and scene.allows(PlayAction.REROLL), key="R"),
        "reroll",
        "main" if main is PlayAction.REROLL else "plain",
    )
    stand = Control(PlayAction.STAND, enabled=scene.allows(PlayAction.STAND), key="S")
    stop = button(tr("Stop"), stand, "stop", "main" if main is PlayAction.STAND else "plain")
    return h.div(".decision")[[reroll, stop] if _is_stop_last(scene.view) else [stop, reroll]]


def _main_action(scene: Scene, at_stake: tuple[Stake, ...]) -> PlayAction | None:
    """Returns what the main button does. Once the dice are held as a hint says, it does the rest.

    Otherwise it re-rolls only if that can gain something and risks no card that is made. With no
    die held it never does, since re-rolling all five is seldom meant.
    """
    if not scene.free_dice:
        return PlayAction.STAND
    if scene.holds_as_hinted:
        return PlayAction.REROLL
    made = [card for card in scene.view.shown if is_met(scene, card)]
    can_gain = len(made) < len(scene.view.shown) or not all(stake.safe for stake in at_stake)
    if not (can_gain and all(is_safe(card, scene.dice, scene.held) for card in made)):
        return PlayAction.STAND
    return PlayAction.REROLL if scene.held else None


def _is_stop_last(view: View) -> bool:
    """Tells whether Stop comes after Re-roll, where the other screens have their main button.

    The two change places when a throw makes one of the thrower's cards, and at no other time. So a
    thumb that taps the same spot again stops on a card just made, and never on one just missed.
    """
    made = [{card.id for card in view.shown if can_be_spoiled(card, dice)} for dice in view.rolls]
    return sum(bool(now - before) for before, now in pairwise([set[str](), *made])) % 2 == 1


def draw_watching(scene: Scene) -> Html:
    """Draws the screen on which people watch a computer player bet, hold dice and re-roll."""
    return table(
        scene,
        prompt=computer_status(scene),
        aside=rerolls_left_text(scene) if scene.view.shown else None,
        stage=bets(scene, stakes(scene.view, scene.held)),
        bar=main_button(scene, tr("Go on"), Control(PlayAction.HURRY, key="F"), "next")
        if scene.guide
        else button(tr("Faster"), Control(PlayAction.HURRY, key="F", quick=True), "next"),
    )


def computer_status(scene: Scene) -> str:
    """Returns the sentence that says what a computer player is doing."""
    plan, waiting = scene.plan, scene.view.waiting
    name = seat_name(scene.table, waiting[0] if waiting else scene.thrower)
    if isinstance(plan, Reroll):
        count = len(plan.positions)
        return plural(
            "{name} re-rolls {count} die", "{name} re-rolls {count} dice", count, name=name
        )
    return tr("{name} stops", name=name) if plan else tr("{name} is thinking", name=name)


def is_met(scene: Scene, card: Card) -> bool:
    """Tells whether one of the thrower's cards would be won with the dice as they lie."""
    return succeeds(card, True, scene.dice, scene.table.rules)


def _prompt(scene: Scene, at_stake: tuple[Stake, ...]) -> str:
    """Returns the line that says what the thrower has to decide. Holding a die never changes it."""
    name, shown, dice = seat_name(scene.table, scene.thrower), scene.view.shown, scene.dice
    if not all(is_met(scene, card) for card in shown):
        return tr("{name}, tap dice to keep", name=name)
    if all(is_safe(stake.card, dice, ()) for stake in at_stake):
        return tr("{name}, no re-roll can help", name=name)
    if all(is_safe(card, dice, ()) for card in shown):
        return tr("{name}, spoil their bets!", name=name)
    return tr("{name}, stop or spoil?", name=name)


def rerolls_left_text(scene: Scene) -> str:
    """Returns the line that counts the re-rolls left.

    A deck's last round skips the betting, so there the line also says that the cards are laid.
    """
    left = plural("{count} re-roll left", "{count} re-rolls left", scene.view.rerolls_left)
    is_forced = scene.round == len(scene.table.deck) and not scene.view.rerolls
    return f"{tr('The last cards are laid.')} {left}" if is_forced else left
