"""House rules: the deck, the options of the rules, matches and real dice."""

from htpy import Node

from wette.engine.cards import Deck
from wette.formats.settings import Lineup
from wette.ui.i18n import plural, tr
from wette.ui.setup.actions import SetupAction
from wette.ui.state.actions import Go, PageName
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.widgets.controls import acts, button, choice, labelled, switch
from wette.ui.widgets.sheet import sheet


def draw(lineup: Lineup, decks: tuple[Deck, ...]) -> str:
    cards = len(chosen_deck(lineup.deck, decks).cards)
    return sheet(
        tr("House rules"),
        labelled(tr("Deck"), choice(SetupAction.DECK, deck_names(decks), lineup.deck)),
        button(tr("Make your own deck"), acts(Go.PAGE, PageName.DECKS), "cards", "quiet"),
        len(lineup.places) == 2 and strategic(lineup),
        equal_turns(lineup, cards),
        switch(
            tr("Kind Joker"),
            tr("A Joker scores for whoever played it."),
            acts(SetupAction.JOKER),
            lineup.rules.joker == "owner",
        ),
        switch(
            tr("Match"),
            tr("Several games, so that everyone starts once."),
            acts(SetupAction.MATCH),
            lineup.match,
        ),
        switch(
            tr("Real dice"),
            tr("Throw your own five dice and tap in the faces."),
            acts(SetupAction.REAL_DICE),
            lineup.real_dice,
        ),
    )


def strategic(lineup: Lineup) -> Node:
    explanation = tr("For two: bet two cards a round.")
    return switch(
        tr("Strategic variant"),
        explanation,
        acts(SetupAction.SETS, early="toggle"),
        lineup.rules.sets == 2,
    )


def is_unfair(lineup: Lineup, cards: int) -> bool:
    return cards % len(lineup.places) > 0


def equal_turns(lineup: Lineup, cards: int) -> Node:
    explanation = plural(
        "Play {count} round, so that all throw equally often.",
        "Play {count} rounds, so that all throw equally often.",
        cards - cards % len(lineup.places),
    )
    on = lineup.rules.rounds == "equal"
    return switch(tr("Equal turns"), explanation, acts(SetupAction.ROUNDS, early="toggle"), on)


def chosen_rules(lineup: Lineup, decks: tuple[Deck, ...]) -> str:
    """What the dialog holds that differs from a first game."""
    chosen = [
        lineup.deck != "standard" and deck_names(decks).get(lineup.deck),
        lineup.rules.joker == "owner" and tr("Kind Joker"),
        lineup.match and tr("Match"),
        lineup.real_dice and tr("Real dice"),
    ]
    return ", ".join(name for name in chosen if name) or tr("Decks, matches, real dice")
