"""The dialog with the illustrated rules of the game."""

from itertools import cycle

from htpy import Node, b, div, h3, li, ol, p, section, span, ul

from wette.engine.cards import Card, Cards
from wette.engine.goals import Groups, Joker
from wette.engine.table import COLOURS, Rules
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon, mascot, trophy
from wette.ui.i18n import tr
from wette.ui.state.controls import Control, Html, MenuAction, cached_html
from wette.ui.widgets.controls import button
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.goals import card_name, goal_explanation
from wette.ui.words.outcomes import points

# The round in the pictures: red throws, plays this card, and steers the dice to meet it.
_SAMPLE = Card("sample", 4, Groups((3,)))
_THROWN, _STEERED, _HELD = (5, 5, 2, 1, 4), (5, 5, 5, 3, 6), (0, 1)


def draw(deck: Cards, rules: Rules) -> Html:
    """Draws the rules dialog, for the deck and the house rules that are in force."""
    printing = button(tr("Print"), Control(MenuAction.PRINT, early="print"), "print")
    return dialog_layout(
        tr("How to play"), _rules(deck, rules), printing, wide=True, translatable=True
    )


@cached_html(1)
def _rules(deck: Cards, rules: Rules) -> Node:
    """Draws all sections of "How to play", for these cards and house rules."""
    idea = tr(
        "Bet on what five dice will show! Everyone has the same cards, "
        "and plays each only once. The most points win."
    )
    bluff = tr(
        "The others will bet on the dice they can see. When you throw, surprise them: "
        "choose a card they do not expect, and roll their dice away. "
        "Every card that misses is a point for you!"
    )
    own_cards = tr(
        "With printed cards, or a phone as your hand, nobody passes the device. "
        "All lay a card face down at once. The thrower turns theirs up and taps it in, "
        "and after the re-rolls the others do the same. Choose it for each seat."
    )
    variant = tr(
        "For two players. Each takes two sets of cards and plays two cards a round, "
        "which may be the same. The thrower shows both. Each card is judged alone."
    )
    credit = tr(
        "Wette follows the rules of Pokerdice by Alain Brobecker and François Petit "
        "(Djeco, 2017). It is not affiliated with them or with Djeco. The standard deck, "
        "its points and all pictures are Wette’s own."
    )
    return div(".rules")[
        _aside(mascot("sly"), idea),
        section[h3[tr("A round")], _round()],
        section[h3[tr("Who gets the card?")], _outcomes()],
        section[h3[tr("The Joker")], _aside(mascot("cheer"), goal_explanation(Joker(), rules))],
        section[h3[tr("Why bluff?")], _aside(mascot("think"), bluff)],
        section[h3[tr("The end")], _end(rules)],
        section[h3[tr("The cards")], _deck(deck, rules)],
        section[h3[tr("Own cards")], _aside(card_back("green"), own_cards)],
        section[h3[tr("Strategic variant")], p[variant]],
        section[h3[tr("Small print")], _small_print()],
        p(".rules-credit")[credit],
    ]


def _aside(picture: Node, words: str) -> Node:
    return div(".rules-aside")[picture, p[words]]


def _round() -> Node:
    """Draws the five steps of a round, as an illustrated list for the rules dialog."""
    mine, backs = card_face(_SAMPLE, "red"), [card_back("blue"), card_back("green")]
    steering = [dice_row(_THROWN, _HELD), dice_row(_STEERED, (*_HELD, 2))]
    pair = card_face(Card("sample", 2, Groups((2,))), "blue")
    four = card_face(Card("sample", 8, Groups((4,))), "green")
    throwing = tr(
        "One player throws all five dice. This is the active player, or thrower. "
        "The youngest goes first."
    )
    scoring = tr("All cards are turned over and scored. Then the next player to the left throws.")
    return ol(".rules-steps")[
        _step(dice_row(_THROWN), throwing),
        _step([card_back("red"), backs], tr("Everyone secretly chooses a card, the thrower too.")),
        _step([mine, backs], tr("Only the thrower’s card is turned over.")),
        _step(steering, tr("The thrower may re-roll any dice, up to twice, or stop.")),
        _step([mine, pair, four], scoring),
    ]


def _step(picture: Node, words: str) -> Node:
    return li[span(".rules-picture")[picture], p[words]]


def _outcomes() -> Node:
    """Draws the four cases of who scores a card."""
    mine, theirs = card_face(_SAMPLE, "red"), card_face(_SAMPLE, "blue")
    won, lost = tr("They score its points."), tr("It leaves the game. Nobody scores.")
    captured = tr("The thrower captures it, for 1 point.")
    return ul(".rules-fates")[
        _outcome(mine, "check", tr("The dice meet the thrower’s card."), won),
        _outcome(span(".rules-lost")[mine], "cross", tr("The dice miss the thrower’s card."), lost),
        _outcome(theirs, "check", tr("The dice meet another player’s card."), won),
        _outcome(card_back("blue"), "cross", tr("The dice miss another player’s card."), captured),
    ]


def _outcome(picture: Node, mark: str, when: str, then: str) -> Node:
    """Draws one scoring rule: a card's `picture` with the icon named `mark`, and two sentences.

    `when` is the rule's condition, and `then` its consequence.
    """
    return li(data_mark=mark)[span[picture, icon(mark)], p[when, " ", b[then]]]


def _end(rules: Rules) -> Node:
    """Draws the section on when the game ends and who wins."""
    length = (
        tr("Everyone throws equally often, so a few cards may stay in hand.")
        if rules.rounds == "equal"
        else tr("You play until all cards are gone.")
    )
    winner = tr("Then the highest score wins. In a tie, the tied player who threw last wins.")
    return _aside(trophy(), f"{length} {winner}")


def _deck(deck: Cards, rules: Rules) -> Node:
    """Draws each card of the deck with its explanation, in the players' colours by turns."""
    coloured = zip(deck, cycle(COLOURS))
    return ul(".rules-deck")[[_card(card, colour, rules) for card, colour in coloured]]


def _card(card: Card, colour: str, rules: Rules) -> Node:
    """Draws a card in `colour`, its name, its points and its goal under `rules`."""
    return li[
        card_face(card, colour),
        p[b[card_name(card)], " · ", points(card.points), span[goal_explanation(card.goal, rules)]],
    ]


def _small_print() -> Node:
    """Draws the list of finer points that ends the rules dialog."""
    remarks = (
        tr(
            "A better roll counts too: a card is met when some of the five dice show it. "
            "Four alike hold two pairs, and five alike hold a full house. "
            "A card of your own can ask for different numbers."
        ),
        tr("A die that was held for the first re-roll may be thrown in the second."),
        tr(
            "As a rule the thrower wins every Joker. "
            "With a house rule, it scores for whoever played it."
        ),
        tr(
            "The standard game has ten rounds. With a house rule, everyone throws equally "
            "often: three players then play nine rounds, and four play eight."
        ),
    )
    return ul(".rules-points")[[li[remark] for remark in remarks]]
