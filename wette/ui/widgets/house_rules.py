"""The switch for a house rule, on the set-up screen and on a phone that takes a hand."""

from dataclasses import replace

from htpy import Node

from wette.engine.errors import Phrase
from wette.engine.table import RULE_VALUES, Rules
from wette.ui.i18n import say
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.widgets.controls import switch

# The display name of each field of `Rules`.
RULE_NAMES = {
    "sets": Phrase("Strategic variant"),
    "joker": Phrase("Kind Joker"),
    "rounds": Phrase("Equal turns"),
}


def rule_switch(action: Action, rules: Rules, rule: str, explanation: str = "") -> Node:
    """Draws the switch for one field of `Rules`. A tap's value is the rules with it flipped."""
    printed, house = RULE_VALUES[rule]
    is_on = getattr(rules, rule) == house
    flipped = replace(rules, **{rule: printed if is_on else house})
    control = Control(action, flipped, name=rule, early="toggle")
    return switch(say(RULE_NAMES[rule]), explanation, control, is_on)
