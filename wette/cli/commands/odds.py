"""`wette odds 2 3 4 5 5` prints each card's exact chance from these dice, and which to hold."""

import json
from argparse import ArgumentParser, Namespace

from wette.cli.files import add_deck_option, read_deck
from wette.cli.terminal import format_table, show
from wette.engine.cards import Card
from wette.engine.dice import DICE, REROLLS, Dice
from wette.engine.errors import WetteError, excerpt
from wette.strategy import odds
from wette.ui.words.goals import card_name, goal_name

HELP = "each card's chance and the dice to keep"
HEADINGS = ("Points", "Chance", "Exactly", "Keep", "Card")


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette odds`: the dice, `--rerolls`, `--json` and `--deck`."""
    parser.add_argument("dice", nargs="+", metavar="DIE", help="five faces: 2 3 4 5 5, or 23455")
    parser.add_argument("--rerolls", type=int, default=REROLLS, help="0, 1 or 2 (default: 2)")
    parser.add_argument("--json", action="store_true", help="the chances as one line of JSON")
    add_deck_option(parser)


def run(arguments: Namespace) -> None:
    """Prints each card's chance from the given dice and which to keep, as a table or as JSON."""
    dice, rerolls = _parse_dice(arguments.dice), arguments.rerolls
    cards = read_deck(arguments.deck).cards
    if arguments.json:
        chances = [_json_data(card, dice, rerolls) for card in cards]
        show(json.dumps({"dice": dice, "rerolls": rerolls, "cards": chances}))
    else:
        show(*format_table(HEADINGS, [_table_row(card, dice, rerolls) for card in cards]))
        show(f"Each chance is for a thrower who chases that card alone. Re-rolls: {rerolls}.")


def _parse_dice(words: list[str]) -> Dice:
    """Parses faces written as 2 3 4 5 5, as 2,3,4,5,5 or as 23455.

    `words` are the command-line arguments. Raises WetteError for a face that is not 1 to 6.
    """
    faces = "".join(words).replace(",", "").replace(" ", "")
    for word in words:
        if word.strip("123456, ") or (len(words) == DICE and len(word.strip(", ")) != 1):
            raise WetteError("a die shows 1 to 6, not {face}", face=f"“{excerpt(word)}”")
    return tuple(map(int, faces))


def _json_data(card: Card, dice: Dice, rerolls: int) -> dict[str, object]:
    """Returns a card's `id`, `points` and `name`, and its odds with `rerolls` re-rolls left.

    `chance` assumes that the best dice are always held, and `exactly` is the same as a fraction.
    `hold` has the indexes of the dice to keep now, or is None if the card cannot be met.
    """
    chance = odds.chance(card.goal, dice, rerolls)
    return {
        "id": card.id,
        "points": card.points,
        "name": card.name or goal_name(card.goal),
        "chance": float(chance),
        "exactly": str(chance),
        "hold": odds.best_hold(card.goal, dice, rerolls) if chance else None,
    }


def _table_row(card: Card, dice: Dice, rerolls: int) -> tuple[object, ...]:
    """Returns a card's cells: points, chance in percent and as a fraction, faces to keep, name.

    The chance is from `dice` with `rerolls` re-rolls left, if the best dice are always held.
    """
    chance, held = odds.chance(card.goal, dice, rerolls), odds.best_hold(card.goal, dice, rerolls)
    keep = "all" if len(held) == DICE else " ".join(str(dice[at]) for at in held) or "none"
    return card.points, f"{float(chance):.2%}", chance, keep if chance else "-", card_name(card)
