"""`wette odds 2 3 4 5 5` gives each card's exact chance and the dice to keep."""

import argparse
import json

from wette.cli.columns import columns
from wette.cli.decks import add_deck_option, chosen_deck
from wette.cli.terminal import show
from wette.engine.cards import Card
from wette.engine.dice import DICE, REROLLS, Dice
from wette.engine.errors import WetteError, excerpt
from wette.strategy import odds
from wette.ui.words.cards import card_name

HEADINGS = ("Points", "Chance", "Exactly", "Keep", "Card")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("odds", help="each card's chance and the dice to keep")
    parser.add_argument("dice", nargs="+", metavar="DIE", help="five faces: 2 3 4 5 5, or 23455")
    parser.add_argument("--rerolls", type=int, default=REROLLS, help="0, 1 or 2 (default: 2)")
    parser.add_argument("--json", action="store_true", help="the chances as one line of JSON")
    add_deck_option(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    dice, rerolls, cards = _dice(arguments.dice), arguments.rerolls, chosen_deck(arguments).cards
    if arguments.json:
        chances = [_data(card, dice, rerolls) for card in cards]
        show(json.dumps({"dice": dice, "rerolls": rerolls, "cards": chances}))
        return
    rows = [_row(card, dice, rerolls) for card in cards]
    for line in columns([HEADINGS, *rows]):
        show(line)
    show(f"Each chance is for a roller who chases that card alone. Re-rolls: {rerolls}.")


def _dice(words: list[str]) -> Dice:
    faces = "".join(words).replace(",", "").replace(" ", "")
    for word in words:
        if word.strip("123456, ") or (len(words) == DICE and len(word.strip(", ")) != 1):
            raise WetteError("a die shows 1 to 6, not {face}", face=f"“{excerpt(word)}”")
    return tuple(map(int, faces))


def _data(card: Card, dice: Dice, rerolls: int) -> dict[str, object]:
    chance = odds.chance(card.goal, dice, rerolls)
    return {
        "id": card.id,
        "points": card.points,
        "name": card_name(card),
        "chance": float(chance),
        "exactly": str(chance),
        "hold": odds.best_hold(card.goal, dice, rerolls) if chance else None,
    }


def _row(card: Card, dice: Dice, rerolls: int) -> tuple[str, ...]:
    chance, held = odds.chance(card.goal, dice, rerolls), odds.best_hold(card.goal, dice, rerolls)
    keep = "all" if len(held) == DICE else " ".join(str(dice[at]) for at in held) or "none"
    figures = str(card.points), f"{float(chance):.2%}", str(chance)
    return *figures, keep if chance else "-", card_name(card)
