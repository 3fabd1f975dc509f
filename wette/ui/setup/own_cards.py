"""Who holds their own cards, and the way in for those who own the boxed game."""

import htpy as h
from htpy import Node

from wette.engine.cards import Deck
from wette.formats.settings import Lineup
from wette.ui.i18n import tr
from wette.ui.setup.actions import SetupAction
from wette.ui.setup.house import deck_choice, more, real_dice
from wette.ui.state.actions import Go, PageName
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button, switch
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.seats import place_name


def draw(lineup: Lineup) -> Html:
    return dialog_layout(
        tr("Own cards"),
        more(
            tr("We play with the boxed game"),
            tr("Its cards and dice. Wette keeps the score."),
            Control(SetupAction.BOX),
            "die",
        ),
        h.p[
            tr(
                "Hold your cards on paper or on your own phone. "
                "Then all choose at once, and nobody passes the device."
            )
        ],
        _everyone(lineup, tr("Everyone")),
        (own_cards(lineup, seat, place_name(lineup.places[seat])) for seat in people(lineup)),
        button(tr("Done"), Control(Go.BACK), "check", "main"),
    )


def draw_box(lineup: Lineup, decks: tuple[Deck, ...]) -> Html:
    return dialog_layout(
        tr("The boxed game"),
        h.p[tr("Wette’s cards are not those of the box. Tap yours in once, and they are kept.")],
        button(tr("Tap in your cards"), Control(Go.PAGE, PageName.DECKS), "cards"),
        deck_choice(lineup, decks),
        _everyone(lineup, tr("Own cards")),
        real_dice(lineup),
        button(tr("Done"), Control(Go.BACK), "check", "main"),
    )


def own_cards(lineup: Lineup, seat: int, label: str) -> Node:
    on = lineup.places[seat].own_cards
    explanation = tr("Holds their own cards.") if on else tr("Chooses on this device.")
    return switch(label, explanation, Control(SetupAction.OWN_CARDS, seat), on)


def people(lineup: Lineup) -> list[int]:
    return [seat for seat, place in enumerate(lineup.places) if not place.bot]


def holders(lineup: Lineup) -> list[int]:
    """The seats with their own cards. A computer player has none."""
    return [seat for seat in people(lineup) if lineup.places[seat].own_cards]


def all_hold(lineup: Lineup) -> bool:
    return holders(lineup) == people(lineup) != []


def summary(lineup: Lineup) -> str:
    if all_hold(lineup):
        return tr("Everyone")
    names = (place_name(lineup.places[seat]) for seat in holders(lineup))
    return ", ".join(names) or tr("From the box, or on your phones")


def _everyone(lineup: Lineup, label: str) -> Node:
    control = Control(SetupAction.ALL_OWN_CARDS, enabled=bool(people(lineup)))
    return switch(label, "", control, all_hold(lineup))
