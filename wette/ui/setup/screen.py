"""Who plays. This screen is also drawn at build time, to be used while Python arrives."""

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.table import MAX_SEATS
from wette.formats.settings import NAME_LENGTH, Lineup, Place
from wette.ui.art.cards import card_face
from wette.ui.art.faces import face
from wette.ui.art.marks import icon, logo, symbol, token
from wette.ui.i18n import tr
from wette.ui.setup import own_cards
from wette.ui.setup.actions import SetupAction
from wette.ui.setup.fairness import equal_turns
from wette.ui.setup.house import chosen_rules, more
from wette.ui.state.actions import Go, MenuAction, PageName
from wette.ui.state.controls import Control, Html, render
from wette.ui.state.deck_choice import chosen_deck
from wette.ui.widgets.controls import button, language_choice, menu_button, state, unseen
from wette.ui.words.seats import default_name


def draw(lineup: Lineup, decks: tuple[Deck, ...]) -> Html:
    cards = chosen_deck(lineup.deck, decks).cards
    rules = chosen_rules(lineup, decks) or tr("Decks, matches, real dice")
    # The spare rows let a player be added before Python is there.
    places = [*lineup.places, *(Place("", colour) for colour in lineup.free_colours)]
    return render(
        h.main("#setup.setup")[
            h.header(".top")[
                menu_button(),
                h.label(".language")[icon("globe"), unseen(tr("Language")), language_choice()],
            ],
            _cover(),
            h.div(".lineup.panel")[
                h.div(".lineup-head")[
                    h.h2[tr("Who is playing?")], h.p[tr("The youngest starts: tap their die")]
                ],
                h.ol[(_row(lineup, seat, place) for seat, place in enumerate(places))],
                # In a match everyone starts once, which evens the seats out.
                not lineup.match and equal_turns(lineup, cards),
                len(lineup.places) < MAX_SEATS
                and h.div(".pair")[
                    _adds(tr("Player"), "", "plus"), _adds(tr("Computer"), "steady", "robot")
                ],
                more(
                    tr("Own cards"), own_cards.summary(lineup), Control(SetupAction.HANDS), "cards"
                ),
                more(tr("House rules"), rules, Control(SetupAction.HOUSE), "gear"),
            ],
            h.div(".bar")[button(tr("Start the game"), Control(SetupAction.START), "play", "main")],
        ]
    )


def _cover() -> Node:
    cards = sorted(chosen_deck("standard", ()).cards, key=lambda card: card.points)
    shown = zip((cards[1], cards[0], cards[-1]), ("blue", "red", "green"), strict=True)
    return h.div(".cover")[
        h.div(".cover-cards")[(h.span[card_face(card, colour)] for card, colour in shown)],
        h.h1(tabindex="-1")[logo(), unseen("Wette")],
        h.p[tr("Throw, bet, bluff!")],
        h.div(".ways")[
            button(tr("Learn to play"), Control(Go.PAGE, PageName.LESSON), "bulb"),
            button(tr("Rules"), Control(MenuAction.RULES, early="open-template"), "book"),
            button(tr("Play alone"), Control(Go.PAGE, PageName.RIVALS), "person"),
        ],
    ]


def _adds(kind: str, level: str, picture: str) -> Node:
    control = Control(SetupAction.ADD_SEAT, level, quick=True, early="add-row")
    # What is read aloud holds what is shown, in whatever words a translator chooses.
    return button(kind, control, picture, "quiet", aria_label=tr("Add: {kind}", kind=kind))


def _row(lineup: Lineup, seat: int, place: Place) -> Node:
    number, spare = seat + 1, seat >= len(lineup.places)
    return h.li(id=f"place-{seat}", data_colour=place.colour, hidden=spare)[
        Control(SetupAction.SEAT, seat).button(
            class_="place-token",
            aria_label=tr("Colour and options for player {number}", number=number),
        )[face(place.bot) if place.bot else token(place.colour), icon("pencil")],
        h.div(".place-name")[
            Control(SetupAction.NAME, seat, id=f"name-{seat}").input(
                type="text",
                dir="auto",
                value=place.name,
                maxlength=NAME_LENGTH,
                placeholder=default_name(place),
                autocomplete="off",
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="next",
                aria_label=tr("Name of player {number}", number=number),
            ),
            _note(place),
        ],
        Control(SetupAction.FIRST, seat, quick=True, early="choose").button(
            class_="starts",
            aria_pressed=state(seat == lineup.first),
            aria_label=tr("Player {number} starts", number=number),
        )[icon("die")],
    ]


def _note(place: Place) -> Node:
    if place.bot:
        return h.small[symbol(place.colour), tr("Computer")]
    notes = [
        place.own_cards and [icon("cards"), tr("Own cards")],
        place.coach and [icon("bulb"), tr("Coach")],
    ]
    return any(notes) and h.small[notes]
