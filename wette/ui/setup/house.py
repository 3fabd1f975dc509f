"""House rules: the deck, the options of the rules, matches and real dice."""

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.formats.settings import Lineup
from wette.ui.art.marks import icon
from wette.ui.i18n import say, tr
from wette.ui.setup.actions import SetupAction
from wette.ui.setup.fairness import equal_turns
from wette.ui.state.actions import Go, PageName
from wette.ui.state.controls import Control, Html
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.widgets.controls import button, labelled, switch
from wette.ui.widgets.house_rules import RULE_NAMES, rule_switch
from wette.ui.widgets.layouts import dialog_layout


def draw(lineup: Lineup, decks: tuple[Deck, ...]) -> Html:
    return dialog_layout(
        tr("House rules"),
        deck_choice(lineup, decks),
        button(tr("Make your own deck"), Control(Go.PAGE, PageName.DECKS), "cards", "quiet"),
        len(lineup.places) == 2
        and rule_switch(
            SetupAction.RULE, lineup.rules, "sets", tr("For two: bet two cards a round.")
        ),
        equal_turns(lineup, chosen_deck(lineup.deck, decks).cards),
        rule_switch(
            SetupAction.RULE, lineup.rules, "joker", tr("A Joker scores for whoever played it.")
        ),
        switch(
            tr("Match"),
            tr("Several games, so that everyone starts once."),
            Control(SetupAction.MATCH),
            lineup.match,
        ),
        real_dice(lineup),
    )


def deck_choice(lineup: Lineup, decks: tuple[Deck, ...]) -> Node:
    return labelled(tr("Deck"), Control(SetupAction.DECK).select(deck_names(decks), lineup.deck))


def real_dice(lineup: Lineup) -> Node:
    explanation = tr("Throw your own five dice and tap in the faces.")
    return switch(tr("Real dice"), explanation, Control(SetupAction.REAL_DICE), lineup.real_dice)


def more(label: str, summary: str, control: Control, picture: str) -> Node:
    """A row that leads to a dialog."""
    return control.button(".more")[
        icon(picture), h.span[h.b[label], h.small[summary]], icon("next")
    ]


def chosen_rules(lineup: Lineup, decks: tuple[Deck, ...]) -> str:
    """What the dialog holds that differs from a first game."""
    chosen = [
        lineup.deck != "standard" and deck_names(decks).get(lineup.deck),
        lineup.rules.sets == len(lineup.places) == 2 and say(RULE_NAMES["sets"]),
        lineup.rules.joker == "owner" and say(RULE_NAMES["joker"]),
        lineup.match and tr("Match"),
        lineup.real_dice and tr("Real dice"),
    ]
    return ", ".join(name for name in chosen if name)
