"""A seat's own cards on a player's phone: the link that deals them, and their stored form.

A link goes into a QR code, so every byte counts. It always holds the whole deck, so that it means
the same in any release. Most shipped cards are in the preset dictionary, and so deflate to a few
bytes.
"""

import struct
import zlib
from collections import Counter
from dataclasses import asdict, dataclass, replace
from operator import attrgetter

from wette.engine.cards import Cards
from wette.engine.errors import Phrase, excerpt
from wette.engine.game import Game
from wette.engine.table import COLOURS, RULE_VALUES, Rules
from wette.engine.view import played_cards, remaining_cards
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

# The preset dictionary for deflate. Like the header and the order of the colours, it is part of
# the link's format: any change breaks old links.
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
_HEADER = struct.Struct(">BBI")  # one byte for the colour and the rules, the rounds, the deal
_COLOUR_BITS = 3  # Above them, each field of `Rules` has one bit, in order.
_CHECKSUM_BYTES = 3
_RAW_DEFLATE = -zlib.MAX_WBITS  # omits zlib's header and checksum, which would add ten bytes
_CARD_KEYS = ("id", "points", "goal", "name")  # the order of a card's values in a link
MAX_DEAL = 2**32 - 1


@dataclass(frozen=True)
class Hand:
    """One seat's cards in one game, as that player's phone tracks them."""

    name: str  # the player's name
    colour: str  # the seat's colour
    deck: Cards  # all cards of the game's deck, each once
    rules: Rules  # the game's house rules
    rounds: int  # how many rounds the game has
    deal: int = 0  # a number that differs from game to game, or 0 if no link has told it
    played: tuple[str, ...] = ()  # the ids of the cards that were bet in earlier rounds
    laid: tuple[str, ...] = ()  # the ids of this round's bet, which no link ever holds
    turned: bool = False  # whether the `laid` cards are face up

    @property
    def cards(self) -> Cards:
        """The cards left at the start of this round, in the deck's order, with any repeats."""
        return remaining_cards(self.deck, self.rules.sets, self.played)

    @property
    def cards_due(self) -> int:
        """How many cards to bet in this round, which is 0 once the game is over."""
        return max(0, min(self.rules.sets, self.rounds * self.rules.sets - len(self.played)))

    @property
    def has_choice(self) -> bool:
        """Whether this round has a bet to choose. A deck's last cards play themselves."""
        return 0 < self.cards_due < len(self.cards)

    @property
    def is_face_down(self) -> bool:
        return bool(self.laid) and not self.turned

    @property
    def is_in_play(self) -> bool:
        """Whether a bet lies face down, or is still to be chosen in this game."""
        return self.is_face_down or self.after_round().has_choice

    def with_played(self, played: tuple[str, ...]) -> "Hand":
        """Returns the hand with no bet laid, and with just these card ids played."""
        return replace(self, played=played, laid=(), turned=False)

    def after_round(self) -> "Hand":
        """Returns the hand with its laid cards counted as played."""
        return self.with_played(self.played + self.laid)


def hand_of(game: Game, seat: int) -> Hand:
    """Returns the cards and game details that the phone of the player at index `seat` needs.

    Cards bet in finished rounds are marked as played, so a phone can join late.
    """
    table = game.table
    return Hand(
        table.seats[seat].name,
        table.seats[seat].colour,
        table.deck,
        table.rules,
        table.rounds,
        deal=zlib.crc32(as_json(distinguishing_facts(game)).encode()),
        played=played_cards(game.settled, seat),
    )


def accept_deal(dealt: Hand, current: Hand | None) -> Hand | None:
    """Returns the hand that a phone has after it opens a link with the hand `dealt`.

    Returns None if the link contradicts the phone's `current` hand, or would drop its face-down
    card. A link may be an old one, so only the player knows which of the two is right.
    """
    if current is None:
        return dealt
    cards = attrgetter("colour", "deck", "rules", "rounds")
    is_same_cards, played = cards(dealt) == cards(current), Counter(dealt.played)
    if is_same_cards and played == Counter(current.played):
        return replace(current, name=dealt.name, deal=dealt.deal)
    if current.is_face_down:
        return None
    if not is_same_cards:
        return dealt
    if dealt.deal == current.deal:  # The phone catches up, if it has only fallen behind.
        return dealt if played >= Counter(current.after_round().played) else None
    is_new_game = not played and (current.deal != 0 or not current.is_in_play)
    return dealt if is_new_game else None


def hand_fragment(hand: Hand) -> str:
    """Returns the link fragment "hand=VERSION.DATA" that gives this hand to a player's phone.

    docs/formats.md has the layout of the data.
    """
    choices = COLOURS.index(hand.colour)
    for bit, (name, values) in enumerate(RULE_VALUES.items(), _COLOUR_BITS):
        choices |= values.index(getattr(hand.rules, name)) << bit
    cards = [list(card_data(card).values()) for card in hand.deck]
    ids = [card.id for card in hand.deck]
    body = as_json([hand.name, cards, [ids.index(card) for card in hand.played]], tight=True)
    return pack_hand(_HEADER.pack(choices, hand.rounds, hand.deal) + body.encode())


def pack_hand(content: bytes) -> str:
    """Returns the fragment for a hand's binary content: its checksum, then the content deflated."""
    return make_fragment("hand", _checksum(content) + deflate(content, DICTIONARY, _RAW_DEFLATE))


def read_hand_link(link: Source) -> Hand:
    """Parses the hand in a link or a fragment. Raises RecordError."""
    found = read_fragment(link)
    if not found or found.kind != "hand":
        raise RecordError("this link holds no hand of cards")
    content = inflate(found.packed[_CHECKSUM_BYTES:], DICTIONARY, _RAW_DEFLATE)
    if found.packed[:_CHECKSUM_BYTES] != _checksum(content) or len(content) < _HEADER.size:
        raise damaged_link_error()
    choices, rounds, deal = _HEADER.unpack_from(content)
    return _hand_from(_link_fields(choices, rounds, deal, parse_json(content[_HEADER.size :])))


def dumps_hand(hand: Hand) -> str:
    """Returns the JSON that a phone stores: "format", "version" and each field of `Hand`."""
    deck = [card_data(card) for card in hand.deck]
    return as_json({"format": HAND, "version": VERSION, **asdict(hand), "deck": deck})


def loads_hand(text: Source) -> Hand:
    """Parses a stored hand. Raises RecordError."""
    with prefix_errors(Phrase("hand")):
        return _hand_from(read_document(text, HAND))


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[-_CHECKSUM_BYTES:]


def _link_fields(choices: int, rounds: int, deal: int, body: object) -> Fields:
    """Converts a hand's link to the fields of a stored hand, so one reader checks both.

    `choices` packs the colour and the house rules as bits, `rounds` is the game's length, and
    `deal` identifies the game. `body` is the JSON `[name, cards, indices of played cards]`.
    """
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
            "played": [rows[index.integer(0, len(rows) - 1)][0] for index in played.entries(0, 99)],
        }
    )


def _hand_from(fields: Fields) -> Hand:
    """Checks the fields of a stored hand, and returns that hand. Raises RecordError."""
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
