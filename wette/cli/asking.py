"""Asks the person at the terminal for a move. All that it shows comes from that person's view."""

import re
from collections.abc import Iterator

from wette.cli.telling import format_dice, seat_names
from wette.cli.terminal import ask, format_table, show
from wette.engine.cards import Card, Cards
from wette.engine.errors import WetteError, excerpt
from wette.engine.goals import meets
from wette.engine.moves import Bet, Move, Reroll, Stand
from wette.engine.view import Phase, View
from wette.formats.names import player_key
from wette.ui.words.goals import card_name, goal_explanation, goal_name
from wette.ui.words.stakes import can_be_spoiled, stakes

# The dice go by letters, since a digit could mean a face as well as a position.
_LETTERS = "abcde"
_RULES = (
    "Everyone bets a card on how the dice will end up. The thrower's bet is then shown, and the",
    "thrower may re-roll any dice twice. A card that the dice meet scores its points. If they miss",
    "it, the thrower captures it for 1 point, or loses it if it is their own.",
    "Type a card's number or name, the letters of dice, a move as in a record, or “quit”.",
)


def ask_for_move(view: View) -> Move | None:
    """Shows what the seat has to decide, and asks until it gets a legal move. None means quit."""
    if len(moves := view.legal_moves()) == 1:
        return moves[0]
    is_betting = view.phase is Phase.BET
    show(*(_hand_lines(view) if is_betting else _dice_lines(view)))
    while (answer := ask(_question(view)).strip().lower()) not in ("quit", "q", "exit"):
        if answer in ("?", "help"):
            show(*_help_lines(view))
        elif answer:
            try:
                return _read_move(view, answer)
            except WetteError as error:
                show(f"Sorry, {error}.")
    return None


def _question(view: View) -> str:
    if view.phase is Phase.STEER:
        return f"Which letters to throw again, or “stand”? Re-rolls left: {view.rerolls_left}."
    cards = "card" if view.table.rules.sets == 1 else "two cards"
    return f"Which {cards} do you bet{'' if view.seat == view.active else ' face down'}?"


def _hand_lines(view: View) -> list[str]:
    """Lists the seat's cards. Each keeps its number for the whole game."""
    hand = _own_hand(view)
    rows = [
        (number, card.points, "yes" * can_be_spoiled(card, view.dice), _label(card, hand))
        for number, card in enumerate(view.table.deck, 1)
        if card in hand
    ]
    return [f"  {line}" for line in format_table(("No.", "Points", "Met now", "Card"), rows)]


def _label(card: Card, hand: Cards) -> str:
    goal = f" ({goal_name(card.goal)})" if card_name(card) != goal_name(card.goal) else ""
    return card_name(card) + goal + ", twice" * (hand.count(card) > 1)


def _dice_lines(view: View) -> Iterator[str]:
    """Yields the dice under their letters, and the cards that they meet."""
    yield f"    {' '.join(_LETTERS)}"
    yield f"    {format_dice(view.dice)}  (total {sum(view.dice)})"
    for card in dict.fromkeys(view.shown):
        yield f"  Your {card_name(card)} is {'met' if meets(view.dice, card.goal) else 'not met'}."
    if at_stake := [card_name(stake.card) for stake in stakes(view, ())]:
        yield f"  These are met, and may lie face down: {', '.join(at_stake)}."


def _help_lines(view: View) -> Iterator[str]:
    """Yields the rules, each card's goal, and the cards that everyone has yet to play."""
    yield from _RULES
    for number, card in enumerate(view.table.deck, 1):
        yield f"  {number:2} {card_name(card)}: {goal_explanation(card.goal, view.table.rules)}"
    for seat, name in enumerate(seat_names(view.table)):
        yield f"{name} began this round with {', '.join(map(card_name, view.hand(seat)))}."


def _read_move(view: View, answer: str) -> Move:
    """Returns the legal move that a line in lower case means, or raises WetteError."""
    if view.phase is Phase.BET:
        return _read_bet(view, answer)
    letters = re.sub(r"^re-?roll|[\s,]", "", answer)
    if answer in ("s", "stand", "stop"):
        return Stand()
    if letters and set(letters) <= set(_LETTERS):
        return Reroll(tuple(sorted(map(_LETTERS.index, set(letters)))))
    if re.fullmatch(r"reroll( +[0-4])+", answer):
        return Reroll(tuple(sorted(set(map(int, letters)))))
    raise WetteError("“{answer}” is neither letters like “a c” nor “stand”", answer=excerpt(answer))


def _read_bet(view: View, answer: str) -> Bet:
    """Returns the bet of the cards that a line names, or raises WetteError."""
    if _find_card(view, answer):
        names = [answer]
    else:
        answer = re.sub(rf"^bet\s+({view.seat}\s+)?", "", answer)
        names = answer.split("," if "," in answer else None)
    cards, hand = [], _own_hand(view)
    for name in names:
        if (card := _find_card(view, name)) is None:
            raise WetteError("there is no card “{name}”; “?” helps", name=excerpt(name.strip()))
        cards.append(card)
        if cards.count(card) > hand.count(card):
            raise WetteError("you have no {card} left", card=card_name(card))
    if len(cards) != view.table.rules.sets:
        is_single = view.table.rules.sets == 1
        raise WetteError("a bet is one card" if is_single else "a bet is two cards, like “2 5”")
    assert view.seat is not None
    return Bet(view.seat, tuple(card.id for card in cards))


def _find_card(view: View, name: str) -> Card | None:
    """Returns the card with this number in the list, or else with this id, or else this name."""
    deck = view.table.deck
    by_name = {player_key(card_name(card)): card for card in (*deck, *_own_hand(view))}
    by_id = {player_key(card.id): card for card in deck}
    by_number = {str(number): card for number, card in enumerate(deck, 1)}
    return (by_name | by_id | by_number).get(player_key(name))


def _own_hand(view: View) -> Cards:
    assert view.seat is not None
    return view.hand(view.seat)
