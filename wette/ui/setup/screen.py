"""The `setup` screen. The build also draws it, as the first frame of a first visit."""

from functools import partial

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.engine.text import isolate
from wette.formats.decks import FAMILY, shipped_deck
from wette.formats.people import People, Person
from wette.formats.settings import Lineup, LineupSeat
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon, logo, rival_face, symbol
from wette.ui.i18n import plural, tr
from wette.ui.setup.actions import SetupAction
from wette.ui.setup.dialogs import own_cards_summary, rules_summary
from wette.ui.state.controls import Control, Go, Html, MenuAction, PageName, render
from wette.ui.state.lineup_people import has_coach, lineup_people
from wette.ui.widgets.controls import (
    aria_bool,
    button,
    menu_button,
    name_input,
    sr_only,
    switch,
)
from wette.ui.widgets.people import person_badge
from wette.ui.widgets.rows import row_button
from wette.ui.words.seats import default_name

# The most faces on the screen. Anyone else is found by typing their name.
MOST_FACES = 9


def draw(
    lineup: Lineup, people: People, decks: tuple[Deck, ...], waiting: Node, warning: Node = None
) -> Html:
    """Draws the title, the rows of what is `waiting`, the way to play, the lineup and Start.

    A `warning` about the chosen way stands under it.
    """
    options = tr("Decks and variants") if lineup.by_link else tr("Decks, matches, real dice")
    rules, has_room = rules_summary(lineup, decks) or options, len(lineup.seats) < lineup.most_seats
    add = [_add_button(tr("Player"), "", "plus"), _add_button(tr("Computer"), "steady", "robot")]
    # Hidden spare rows let the first frame add a player before Python has started.
    rows = [*lineup.seats, *(LineupSeat("", colour) for colour in lineup.free_colours if has_room)]
    seated = lineup_people(rows, people)
    return render(
        h.main("#setup.setup")[
            h.header(".top")[menu_button()],
            _cover(),
            h.div(".learn")[
                button(tr("Learn to play"), Control(Go.PAGE, PageName.LESSON), "bulb"),
                button(tr("Rules"), Control(MenuAction.RULES, early="open-template"), "book"),
            ],
            h.div(".lineup.panel")[
                waiting,
                _ways(lineup),
                warning,
                h.div(".lineup-head")[
                    h.h2[tr("Who is playing?")],
                    h.p[tr("Your name first") if lineup.by_link else tr("The youngest first")],
                ],
                # The faces come before the seats, so that adding a seat does not move them.
                _faces(people, lineup, seated[: len(lineup.seats)]),
                h.ol[map(partial(_seat_row, lineup), range(len(rows)), rows, seated)],
                has_room and h.div(".pair")[add],
                _family_switch(lineup),
                row_button(tr("House rules"), rules, Control(SetupAction.HOUSE), "gear"),
            ],
            h.div(".bar")[button(tr("Start the game"), Control(SetupAction.START), "play", "main")],
        ]
    )


def _cover() -> Node:
    """Draws the logo, with as much of the cards and the motto as there is room for."""
    cards = sorted(shipped_deck("standard").cards, key=lambda card: card.points)
    shown = zip((cards[1], cards[0], cards[-1]), ("blue", "red", "green"), strict=True)
    return h.div(".cover")[
        h.div(".cover-cards")[(h.span[card_face(card, colour)] for card, colour in shown)],
        h.h1(tabindex="-1")[logo(), sr_only("Wette")],
        h.p[tr("Throw, bet, bluff!")],
    ]


def _ways(lineup: Lineup) -> Node:
    """Draws the choice of how people play, and under it the options of the chosen way."""
    holds = bool(lineup.card_holders)
    one_device = Control(SetupAction.ONE_DEVICE, quick=True, early="choose")
    own_cards = Control(
        SetupAction.ALL_OWN_CARDS, enabled=bool(lineup.people), quick=True, early="choose"
    )
    by_link = Control(Go.BY_LINK, quick=True, early="choose")
    ways = (
        _way(tr("On this device"), one_device, "phone", not (holds or lineup.by_link)),
        _way(tr("Own cards"), own_cards, "cards", holds),
        _way(tr("By link"), by_link, "share", lineup.by_link),
        _way(tr("Alone"), Control(Go.PAGE, PageName.RIVALS), "person", None),
    )
    options, holders = Control(SetupAction.HANDS), own_cards_summary(lineup)
    return [
        h.div(".ways", role="group", aria_label=tr("How do you play?"))[ways],
        holds and row_button(tr("Phones, paper or the box"), holders, options, "cards"),
    ]


def _way(label: str, control: Control, picture: str, is_chosen: bool | None) -> Node:
    """Draws one way to play. `is_chosen` is None for a way that has a page of its own."""
    pressed = None if is_chosen is None else aria_bool(is_chosen)
    return control.button(aria_pressed=pressed)[icon(picture), h.span[label]]


def _family_switch(lineup: Lineup) -> Node:
    """Draws the switch for the family deck with equal turns, and says how long that game is."""
    turns = len(shipped_deck(FAMILY).cards) // len(lineup.seats)
    often = tr("twice") if turns == 2 else plural("{count} time", "{count} times", turns)
    about = plural(
        "Easier cards. {count} round, and everyone throws {often}.",
        "Easier cards. {count} rounds, and everyone throws {often}.",
        turns * len(lineup.seats),
        often=often,
    )
    control = Control(SetupAction.FAMILY, early="toggle")
    return switch(tr("Family game"), about, control, lineup.is_family_game)


def _faces(people: People, lineup: Lineup, seated: list[Person | None]) -> Node:
    """Draws a button for each person who has played here lately, which seats or unseats them."""
    if not any(person.name for person in people.entries):  # Forgotten people can be brought back.
        return None
    seats = lineup.seats
    colours = {one.id: seat.colour for seat, one in zip(seats, seated, strict=True) if one}
    has_room = len(seats) < lineup.most_seats or any(one and not one.name for one in seated)
    buttons = []
    for person in sorted(people.named[:MOST_FACES], key=lambda one: (one.name_key, one.id)):
        colour = colours.get(person.id)
        control = Control(
            SetupAction.PERSON,
            person,
            name=person.id,
            enabled=has_room or bool(colour),
            quick=True,
            early="toggle",
        )
        picture, name = person_badge(person, colour), h.bdi[isolate(person.name)]
        buttons.append(control.button(aria_pressed=aria_bool(bool(colour)))[picture, name])
    edit = Control(Go.PAGE, PageName.PEOPLE).button()[
        h.span(".face")[icon("pencil")], h.span[tr("People")]
    ]
    return h.div(".faces", role="group", aria_label=tr("Tap who is playing"))[buttons, edit]


def _add_button(kind: str, level: str, picture: str) -> Node:
    """Draws the button that adds a seat: a computer player of `level`, or with "" a person."""
    control = Control(SetupAction.ADD_SEAT, level, quick=True, early="add-row")
    # The spoken label must contain the visible one, in whatever words a translator chooses.
    return button(kind, control, picture, "quiet", aria_label=tr("Add: {kind}", kind=kind))


def _seat_row(lineup: Lineup, seat: int, player: LineupSeat, person: Person | None) -> Node:
    """Draws a seat's row. The row of a seat that is not in the lineup yet is hidden."""
    number, spare = seat + 1, seat >= len(lineup.seats)
    return h.li(id=f"row-{seat}", data_colour=player.colour, hidden=spare)[
        Control(SetupAction.SEAT, seat).button(
            class_="seat-token",
            aria_label=tr("Colour and options for player {number}", number=number),
        )[
            person_badge(person, player.colour) if person else rival_face(player.bot or ""),
            icon("pencil"),
        ],
        h.div(".seat-field")[
            name_input(
                Control(SetupAction.NAME, seat, id=f"name-{seat}"),
                player.name,
                placeholder=default_name(player),
                autocapitalize="words",
                spellcheck="false",
                enterkeyhint="next",
                aria_label=tr("Name of player {number}", number=number),
            ),
            _badges(player, person),
        ],
        seat == lineup.first
        and h.span(".starts", role="img", aria_label=tr("Throws first"))[icon("die")],
    ]


def _badges(player: LineupSeat, person: Person | None) -> Node:
    """Draws the small line under a name that marks a computer player, own cards or the coach."""
    if player.bot:
        return h.small[symbol(player.colour), tr("Computer")]
    badges = [
        player.own_cards and [icon("cards"), tr("Own cards")],
        has_coach(player, person) and [icon("bulb"), tr("Coach")],
    ]
    return any(badges) and h.small[badges]
