"""Throwing is worth a lot, so a seat that throws once more than another has the better of it."""

from htpy import Node

from wette.engine.cards import Cards
from wette.formats.decks import shipped_deck
from wette.formats.settings import Lineup
from wette.ui.i18n import plural, tr
from wette.ui.setup.actions import SetupAction
from wette.ui.widgets.house_rules import rule_switch


def equal_turns(lineup: Lineup, cards: Cards) -> Node:
    """The switch, saying how things stand. There is none where the rounds share out evenly."""
    spare, on = len(cards) % len(lineup.places), lineup.rules.rounds == "equal"
    if not spare:
        return None
    equal = plural(
        "All throw equally often, in {count} round.",
        "All throw equally often, in {count} rounds.",
        len(cards) - spare,
    )
    line = equal if on else _advantage(lineup, cards, spare)
    return rule_switch(SetupAction.RULE, lineup.rules, "rounds", line)


def _advantage(lineup: Lineup, cards: Cards, spare: int) -> str:
    # The shares of wins were measured for these cards and rules alone: see docs/playing.md.
    if cards == shipped_deck("standard").cards and lineup.rules.joker == "active":
        if len(lineup.places) == 3:
            return tr("As it is, whoever starts wins about half of all games.")
        if len(lineup.places) == 4:
            return tr("As it is, the first two win about 7 games in 10.")
    return plural(
        "As it is, whoever starts gets one turn more.",
        "As it is, the first {count} get one turn more.",
        spare,
    )
