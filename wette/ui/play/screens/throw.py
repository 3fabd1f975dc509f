"""The screens that lead to a throw: `throw` at a game's start, and `enter` for real dice."""

import htpy as h
from htpy import Node

from wette.engine.dice import FACES, POSITIONS
from wette.engine.view import Phase
from wette.ui.art.cards import card_back
from wette.ui.art.dice import cube, pips
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.table import main_button, table
from wette.ui.play.screens.tray import die, tray
from wette.ui.state.controls import Control, Go, Html
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Correcting, Dealt
from wette.ui.widgets.controls import aria_bool, button, icon_button
from wette.ui.words.seats import seat_name


def draw_first_throw(scene: Scene) -> Html:
    """Draws the screen before a game's first throw, with the button that throws the dice.

    If some players hold their cards on paper or a phone, a second button hands those out. Until it
    has, it is the main one.
    """
    dealt, deal = scene.selection, Control(Go.DEAL, key="D")
    throw = Control(PlayAction.THROW, key="T")
    if scene.card_holders and dealt != Dealt():
        prompt = tr("First, deal the cards")
        aside = tr("If everyone has theirs already, just throw.")
        if dealt:
            prompt, aside = tr("The deck has changed"), tr("Deal, and let everyone scan again.")
        bar = [button(tr("Throw"), throw, "die"), main_button(scene, tr("Deal"), deal, "cards")]
    else:
        prompt = tr("{name} throws first", name=seat_name(scene.table, scene.thrower))
        aside = tr("Then everyone bets a card on the dice.")
        if scene.table.rules.sets == 2:
            aside = tr("Then everyone bets two cards on the dice.")
        bar = [
            bool(scene.card_holders) and button(tr("Deal"), deal, "cards"),
            main_button(scene, tr("Throw the dice"), throw, "die"),
        ]
    resting = [h.span(".die")[h.span(".die-body")[cube(position + 1)]] for position in POSITIONS]
    sets = [
        h.span(".slot.dealt", data_beat=seat)[card_back(player.colour)]
        for seat, player in enumerate(scene.table.seats)
    ]
    return table(
        scene,
        prompt=prompt,
        aside=aside,
        tray=h.div("#tray.tray.resting", aria_hidden="true")[resting],
        stage=h.div(".spread.fan", data_count=len(sets))[sets],
        bar=bar,
    )


def draw_entry(scene: Scene) -> Html:
    """Draws the keypad on which people tap in the faces of real dice, or correct them."""
    name, count = seat_name(scene.table, scene.thrower), len(scene.free_dice)
    is_correcting = isinstance(scene.selection, Correcting)
    if is_correcting:
        prompt = tr("Correct the dice")
    elif scene.table.seats[scene.thrower].bot is None:
        prompt = plural("{name}, throw {count} die", "{name}, throw {count} dice", count, name=name)
    else:
        prompt = plural(
            "Throw {count} die for {name}", "Throw {count} dice for {name}", count, name=name
        )
    confirm = Control(PlayAction.ENTER, enabled=all(scene.entry.faces), key="C")
    return table(
        scene,
        prompt=prompt,
        aside=tr("Tap in what came up. Tap a die to correct it."),
        tray=tray([_entry_die(scene, position) for position in POSITIONS]),
        stage=h.div(".keypad", role="group", aria_label=tr("Faces"))[map(_face_key, FACES)],
        bar=[
            (is_correcting or scene.view.phase is not Phase.RETHROW)
            and icon_button(tr("Back"), Control(Go.BACK), "back"),
            main_button(scene, tr("That is right"), confirm, "check"),
        ],
    )


def _entry_die(scene: Scene, position: int) -> Node:
    """Draws the die at index `position` while the faces of physical dice are tapped in.

    A die that was not thrown shows as it lies. Any other is a button with the face entered so far.
    """
    if position not in scene.free_dice:
        return die(scene, position)
    slot = scene.free_dice.index(position)
    face, number = scene.entry.faces[slot], position + 1
    return Control(PlayAction.SLOT, slot, quick=True).button(
        class_="die entry",
        aria_pressed=aria_bool(slot == scene.entry.cursor),
        aria_label=tr("Die {number} shows {face}", number=number, face=face)
        if face
        else tr("Die {number} is not entered yet", number=number),
    )[pips(face) if face else None]


def _face_key(face: int) -> Node:
    control = Control(PlayAction.FACE, face, key=str(face), quick=True)
    return control.button(aria_label=str(face))[pips(face)]
