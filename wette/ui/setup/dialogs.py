"""The set-up screen's dialogs, and the words on that screen that sum them up."""

from functools import partial

import htpy as h
from htpy import Node

from wette.engine.cards import Cards, Deck
from wette.engine.table import MIN_SEATS
from wette.engine.text import isolate
from wette.formats.decks import shipped_deck
from wette.formats.people import People
from wette.formats.settings import Lineup
from wette.formats.tables import LEVELS
from wette.ui.art.marks import rival_face
from wette.ui.i18n import plural, tr, tr_phrase
from wette.ui.setup.actions import SeatAction, SetupAction
from wette.ui.state.controls import Control, Go, Html, PageName
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.lineup_people import has_coach, lineup_people
from wette.ui.widgets.choices import RULE_NAMES, rule_switch, swatches
from wette.ui.widgets.controls import aria_bool, button, coach_switch, labelled, switch
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.people import face_choice
from wette.ui.widgets.rows import phone_as_hand, row_button
from wette.ui.words.rivals import habit, rival_name
from wette.ui.words.seats import default_name, lineup_name


def draw_house_rules(lineup: Lineup, decks: tuple[Deck, ...]) -> Html:
    """Draws the dialog that chooses the deck, the house rules, a match and real dice."""
    rule = partial(rule_switch, SetupAction.RULE, lineup.rules)
    about_match = tr("Several games, so that everyone starts once.")
    about_dice = tr("Throw your own five dice and tap in the faces.")
    at_one_table = [
        switch(tr("Match"), about_match, Control(SetupAction.MATCH), lineup.match),
        switch(tr("Real dice"), about_dice, Control(SetupAction.REAL_DICE), lineup.real_dice),
    ]
    return dialog_layout(
        tr("House rules"),
        labelled(tr("Deck"), Control(SetupAction.DECK).select(deck_names(decks), lineup.deck)),
        button(tr("Make your own deck"), Control(Go.PAGE, PageName.DECKS), "cards", "quiet"),
        len(lineup.seats) == 2 and rule("sets", tr("For two: bet two cards a round.")),
        _equal_turns_switch(lineup, chosen_deck(lineup.deck, decks).cards),
        rule("joker", tr("A Joker scores for whoever played it.")),
        not lineup.by_link and at_one_table,
    )


def draw_own_cards(lineup: Lineup) -> Html:
    """Draws the dialog that chooses who holds their own cards, and leads to where they get them."""
    about_box = tr("Its cards and dice. Wette keeps the score.")
    about_own_cards = tr(
        "Hold your cards on paper or on your own phone. "
        "Then all choose at once, and nobody passes the device."
    )
    box = Control(Go.PAGE, PageName.BOX)
    return dialog_layout(
        tr("Own cards"),
        h.p[about_own_cards],
        (_own_cards_switch(lineup, s, lineup_name(lineup.seats[s])) for s in lineup.people),
        row_button(tr("We play with the boxed game"), about_box, box, "die"),
        phone_as_hand(),
        button(tr("Done"), Control(Go.BACK), "check", "main"),
    )


def draw_seat(lineup: Lineup, people: People, seat: int) -> Html:
    """Draws the dialog for one seat: who plays it, its colour, its options and its order."""
    player, count = lineup.seats[seat], len(lineup.seats)
    person = lineup_people(lineup.seats, people)[seat]
    numbers = [_option(SeatAction.MOVE, other, seat, other + 1) for other in range(count)]
    if person:
        label, other_kind = tr("Seat a computer here instead"), Control(SeatAction.LEVEL, "steady")
        who: Node = [
            face_choice(SeatAction.FACE, person.face)
            if person.name
            else h.p[tr("Type a name for this seat, and you can choose a face.")],
            not lineup.by_link and _own_cards_switch(lineup, seat, tr("Own cards")),
            # Someone far away chooses the coach on their own device.
            not (lineup.by_link and seat)
            and coach_switch(Control(SeatAction.COACH), has_coach(player, person)),
        ]
    else:
        label, other_kind = tr("Seat a person here instead"), Control(SeatAction.LEVEL)
        levels = (
            _option(SeatAction.LEVEL, level, player.bot, rival_face(level), rival_name(level))
            for level in LEVELS
        )
        who = [
            h.div(".cast", role="group", aria_label=tr("Rivals, from easy to hard"))[levels],
            h.p(aria_live="polite")[habit(player.bot or "")],
        ]
    return dialog_layout(
        isolate(player.name.strip()) or default_name(player),
        swatches(SeatAction.COLOUR, [player.colour], quick=False),
        who,
        switch(tr("Throws first"), "", Control(SeatAction.FIRST), seat == lineup.first),
        h.h3("#seat-order")[tr("Seat, going round to the left")],
        h.div(".swatches", role="group", aria_labelledby="seat-order")[numbers],
        not lineup.by_link and button(label, other_kind, "robot" if person else "person"),
        count > MIN_SEATS and button(tr("Remove this player"), Control(SeatAction.REMOVE), "trash"),
    )


def _equal_turns_switch(lineup: Lineup, cards: Cards) -> Node:
    """Draws the switch that lets all throw equally often, or nothing if they already do.

    Throwing is a large advantage, so while the switch is off it says who is favoured.
    """
    spare, on = len(cards) % len(lineup.seats), lineup.rules.rounds == "equal"
    if not spare:
        return None
    equal = plural(
        "All throw equally often, in {count} round.",
        "All throw equally often, in {count} rounds.",
        len(cards) - spare,
    )
    line = equal if on else _advantage_text(lineup, cards, spare)
    return rule_switch(SetupAction.RULE, lineup.rules, "rounds", line)


def rules_summary(lineup: Lineup, decks: tuple[Deck, ...]) -> str:
    """Lists the choices in the house rules' dialog that change the game, or returns ""."""
    has_spare_rounds = len(chosen_deck(lineup.deck, decks).cards) % len(lineup.seats) > 0
    chosen = [
        lineup.deck != "standard" and deck_names(decks).get(lineup.deck),
        lineup.rules.sets == len(lineup.seats) == 2 and tr_phrase(RULE_NAMES["sets"]),
        lineup.rules.rounds == "equal" and has_spare_rounds and tr_phrase(RULE_NAMES["rounds"]),
        lineup.rules.joker == "owner" and tr_phrase(RULE_NAMES["joker"]),
        lineup.match and tr("Match"),
        lineup.real_dice and tr("Real dice"),
    ]
    return ", ".join(name for name in chosen if name)


def own_cards_summary(lineup: Lineup) -> str:
    """Lists who holds their own cards."""
    if lineup.all_hold_cards:
        return tr("Everyone")
    return ", ".join(lineup_name(lineup.seats[seat]) for seat in lineup.card_holders)


def _advantage_text(lineup: Lineup, cards: Cards, spare: int) -> str:
    """Returns the sentence that says how the first `spare` seats gain from an extra throw."""
    # The shares of wins were measured for these cards and rules alone: see docs/playing.md.
    if cards == shipped_deck("standard").cards and lineup.rules.joker == "active":
        if len(lineup.seats) == 3:
            return tr("As it is, whoever starts wins about half of all games.")
        if len(lineup.seats) == 4:
            return tr("As it is, the first two win about 7 games in 10.")
    return plural(
        "As it is, whoever starts gets one turn more.",
        "As it is, the first {count} get one turn more.",
        spare,
    )


def _own_cards_switch(lineup: Lineup, seat: int, label: str) -> Node:
    """Draws the switch, with this label, for whether a seat's person holds their own cards."""
    on = lineup.seats[seat].own_cards
    explanation = tr("Holds their own cards.") if on else tr("Chooses on this device.")
    return switch(label, explanation, Control(SetupAction.OWN_CARDS, seat), on)


def _option(action: SeatAction, value: object, chosen: object, *content: Node) -> Node:
    """Draws one of a group of buttons, which is pressed if its `value` is the `chosen` one."""
    pressed = aria_bool(value == chosen)
    return Control(action, value).button(".option", aria_pressed=pressed)[content]
