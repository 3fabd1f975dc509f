"""A seat's cards on a player's own phone: the link that hands them out, and the stored state.

A link goes into a QR code, so every byte counts. It always spells out its deck, so that it means
the same in any release, and a deck that is in the dictionary deflates to a few bytes.
"""

import struct
import zlib
from collections import Counter
from dataclasses import asdict, dataclass, replace

from wette.engine.cards import Cards
from wette.engine.errors import Phrase, excerpt
from wette.engine.game import Game
from wette.engine.table import COLOURS, RULE_VALUES, Rules
from wette.formats.decks import card_data, cards_from
from wette.formats.documents import HAND, VERSION, as_json, parse_json, read_document
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.fields import Field, Fields
from wette.formats.fragments import (
    damaged_link_error,
    deflate,
    inflate,
    make_fragment,
    read_fragment,
)
from wette.formats.meta import distinguishing_facts
from wette.formats.tables import rules_from
from wette.formats.text import Source

# The dictionary, the head and the order of the colours are version 1: a change breaks old links.
DICTIONARY = (
    b'["joker",1,{"joker":true}],["different_pairs",4,{"groups":[2,2],"distinct":true}],'
    b'["small_straight",5,{"run":4}],["even",6,{"only":[2,4,6]}],'
    b'["very_high",7,{"total":[25,30]}],["three_ones",7,{"show":[1,1,1]}],'
    b'["true_full_house",7,{"groups":[3,2],"distinct":true}],["four",8,{"groups":[4]}],'
    b'["large_straight",9,{"run":5}],["five",15,{"groups":[5]}]],[]]'
    b'",[["joker",1,{"joker":true}],["pair",2,{"groups":[2]}],["a_six",2,{"show":[6]}],'
    b'["three_in_a_row",3,{"run":3}],["three",4,{"groups":[3]}],["two_ones",5,{"show":[1,1]}]],[]]'
    b'",[["joker",1,{"joker":true}],["pair",2,{"groups":[2]}],["low",3,{"total":[5,14]}],'
    b'["high",3,{"total":[21,30]}],["two_pairs",4,{"groups":[2,2]}],["three",4,{"groups":[3]}],'
    b'["small_straight",5,{"run":4}],["full_house",7,{"groups":[3,2]}],["four",8,{"groups":[4]}],'
    b'["large_straight",9,{"run":5}]],[]]'
)
_HEAD = struct.Struct(">BBI")  # the colour and the rules, the rounds, the deal
_COLOUR_BITS = 3  # Above them, each field of `Rules` has one bit, in order.
_CHECK_BYTES = 3
_BARE = -zlib.MAX_WBITS  # zlib's own frame would add ten bytes
_CARD_KEYS = ("id", "points", "goal", "name")
MAX_DEAL = 2**32 - 1


@dataclass(frozen=True)
class Hand:
    """`deal` tells one game from the next. `played` and `laid` are card ids.

    What is `laid` lies face down until it is `turned`, and never gets into a link.
    """

    name: str
    colour: str
    deck: Cards
    rules: Rules
    rounds: int
    deal: int = 0
    played: tuple[str, ...] = ()
    laid: tuple[str, ...] = ()
    turned: bool = False

    @property
    def cards(self) -> Cards:
        """What was left at the start of the round, in deck order, doubles twice."""
        sets = self.rules.sets
        return tuple(card for card in self.deck for _ in range(sets - self.played.count(card.id)))


def hand_of(game: Game, seat: int) -> Hand:
    """With the cards of the settled rounds played, for a phone that joins in mid-game."""
    table = game.table
    outcomes = (outcome for past in game.settled for outcome in past.outcomes)
    return Hand(
        table.seats[seat].name,
        table.seats[seat].colour,
        table.deck,
        table.rules,
        table.rounds,
        deal=zlib.crc32(as_json(distinguishing_facts(game)).encode()),
        played=tuple(outcome.card.id for outcome in outcomes if outcome.seat == seat),
    )


def same_deal(one: Hand, other: Hand) -> bool:
    """Whether both are the same seat's cards in the same game, at whatever moment."""
    return all(
        getattr(one, part) == getattr(other, part)
        for part in ("deal", "colour", "deck", "rules", "rounds")
    )


def taken_up(dealt: Hand, held: Hand | None) -> Hand:
    """The phone's hand once it opens a link. An old link opened again undoes nothing."""
    if held and same_deal(dealt, held) and len(held.played) >= len(dealt.played):
        return replace(held, name=dealt.name)
    return dealt


def hand_fragment(hand: Hand) -> str:
    choices = COLOURS.index(hand.colour)
    for bit, (name, values) in enumerate(RULE_VALUES.items(), _COLOUR_BITS):
        choices |= values.index(getattr(hand.rules, name)) << bit
    cards = [list(card_data(card).values()) for card in hand.deck]
    ids = [card.id for card in hand.deck]
    body = as_json([hand.name, cards, [ids.index(card) for card in hand.played]], tight=True)
    return sealed(_HEAD.pack(choices, hand.rounds, hand.deal) + body.encode())


def sealed(content: bytes) -> str:
    return make_fragment("hand", _check(content) + deflate(content, DICTIONARY, _BARE))


def read_hand_link(link: str) -> Hand:
    """Raises RecordError."""
    found = read_fragment(link)
    if not found or found.kind != "hand":
        raise RecordError("this link holds no hand of cards")
    content = inflate(found.packed[_CHECK_BYTES:], DICTIONARY, _BARE)
    if found.packed[:_CHECK_BYTES] != _check(content) or len(content) < _HEAD.size:
        raise damaged_link_error()
    choices, rounds, deal = _HEAD.unpack_from(content)
    return _hand(_spelt_out(choices, rounds, deal, parse_json(content[_HEAD.size :])))


def dumps_hand(hand: Hand) -> str:
    deck = [card_data(card) for card in hand.deck]
    return as_json({"format": HAND, "version": VERSION, **asdict(hand), "deck": deck})


def loads_hand(text: Source) -> Hand:
    """Raises RecordError."""
    with prefix_errors(Phrase("hand")):
        return _hand(read_document(text, HAND))


def _check(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[-_CHECK_BYTES:]


def _spelt_out(choices: int, rounds: int, deal: int, body: object) -> Fields:
    """A link's content in the stored form, so that one reader judges both."""
    colour = choices % 2**_COLOUR_BITS
    if colour >= len(COLOURS) or choices >> (_COLOUR_BITS + len(RULE_VALUES)):
        raise damaged_link_error()
    name, cards, played = Field("hand", body).entries(3, 3)
    rows = [[part.value for part in card.entries(3, 4)] for card in cards.entries(0, 99)]
    rules = {
        rule: values[choices >> bit & 1]
        for bit, (rule, values) in enumerate(RULE_VALUES.items(), _COLOUR_BITS)
    }
    return Fields(
        {
            "name": name.value,
            "colour": COLOURS[colour],
            "deck": [dict(zip(_CARD_KEYS, row, strict=False)) for row in rows],
            "rules": rules,
            "rounds": rounds,
            "deal": deal,
            "played": [rows[place.integer(0, len(rows) - 1)][0] for place in played.entries(0, 99)],
        }
    )


def _hand(fields: Fields) -> Hand:
    fields.only("format", "version", *Hand.__dataclass_fields__)
    deck, rules = cards_from(fields["deck"]), rules_from(fields.optional("rules", {}).fields())
    hand = Hand(
        name=fields["name"].text(),
        colour=fields["colour"].choice(COLOURS),
        deck=deck,
        rules=rules,
        rounds=fields["rounds"].integer(1, len(deck)),
        deal=fields.get("deal", 0).integer(0, MAX_DEAL),
        played=_ids(fields.optional("played", []), rules.sets * len(deck)),
        laid=_ids(fields.optional("laid", []), rules.sets),
        turned=fields.get("turned", False).flag(),
    )
    owned = Counter({card.id: rules.sets for card in deck})
    if extra := [*(Counter(hand.played + hand.laid) - owned)]:
        raise RecordError("the hand has no “{card}” left to play", card=excerpt(extra[0]))
    return replace(hand, turned=hand.turned and bool(hand.laid))


def _ids(field: Field, most: int) -> tuple[str, ...]:
    return tuple(entry.text().lower() for entry in field.entries(0, most))
