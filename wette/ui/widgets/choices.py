"""The controls that choose a house rule, a colour or Quick pass, wherever that is offered."""

from collections.abc import Collection
from dataclasses import replace

import htpy as h
from htpy import Node

from wette.engine.errors import Phrase
from wette.engine.table import COLOURS, RULE_VALUES, Rules
from wette.ui.art.marks import token
from wette.ui.i18n import tr, tr_phrase
from wette.ui.state.controls import Action, Control, MenuAction
from wette.ui.widgets.controls import aria_bool, switch
from wette.ui.words.seats import colour_name

# The display name of each field of `Rules`.
RULE_NAMES = {
    "sets": Phrase("Strategic variant"),
    "joker": Phrase("Kind Joker"),
    "rounds": Phrase("Equal turns"),
}


def rule_switch(action: Action, rules: Rules, rule: str, explanation: str = "") -> Node:
    """Draws the switch for the field of `rules` named `rule`, with `explanation` in small print.

    A tap sends `action`, with the rules in which that field is flipped as its value.
    """
    printed, house = RULE_VALUES[rule]
    is_on = getattr(rules, rule) == house
    flipped = replace(rules, **{rule: printed if is_on else house})
    control = Control(action, flipped, name=rule, early="toggle")
    return switch(tr_phrase(RULE_NAMES[rule]), explanation, control, is_on)


def quick_pass_switch(on: bool) -> Node:
    explanation = tr("No curtain between hands, and no taking a card back.")
    return switch(tr("Quick pass"), explanation, Control(MenuAction.QUICK_PASS, early="toggle"), on)


def swatches(
    action: Action, chosen: Collection[str], *, quick: bool = True, heading: str | None = None
) -> Node:
    """Draws a button for each player colour, with the `chosen` ones pressed.

    A tap sends `action` with the colour as its value. `quick` exempts it from the guard against
    double taps. `heading` is the id of an element that labels the row.
    """
    label = None if heading else tr("Colour")
    buttons = (
        Control(action, colour, quick=quick).button(
            aria_pressed=aria_bool(colour in chosen), aria_label=colour_name(colour)
        )[token(colour)]
        for colour in COLOURS
    )
    return h.div(".swatches", role="group", aria_label=label, aria_labelledby=heading)[buttons]
