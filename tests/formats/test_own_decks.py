"""Tests how imported decks are merged with a device's own, and renamed if their name is taken."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.engine.playing import STANDARD, seeded
from wette.engine.cards import Deck
from wette.formats.fields import MAX_TEXT
from wette.formats.own_decks import find_copy, free_name, merge_decks

A, B, C = STANDARD[:5], STANDARD[:6], STANDARD[:7]
LONG = "x" * (MAX_TEXT - 1)
NAMES = ("", "Wette", "Game", "Game 2", "Game 3", "Game 2 (2)", "Game 2024", LONG + "a", LONG + "b")
DECKS = st.builds(Deck, st.sampled_from(NAMES), st.sampled_from((A, B, C)))


def names(decks):
    return [deck.name for deck in decks]


def test_a_number_that_a_person_typed_is_part_of_the_name():
    own = (Deck("Game", B), Deck("Game 2023", A))
    assert find_copy(Deck("Game 2024", A), own) is find_copy(Deck("Game", A), own) is None
    assert find_copy(Deck("Game", A), [Deck("Game 2", A)]) is None
    others = [Deck("Game 2024", A), Deck("Game 2023", C), Deck("Game", A)]
    assert names(merge_decks(own, others)[2:]) == ["Game 2024", "Game 2023 (2)", "Game 2"]


def test_a_deck_that_had_to_take_a_number_is_known_again():
    own = merge_decks([Deck("Game", A)], [Deck("Game", B), Deck("Game 2", C)])
    assert names(own) == ["Game", "Game 3", "Game 2"]
    assert find_copy(Deck("Game", B), own) == Deck("Game 3", B)


def test_a_free_name():
    own = (Deck("Game", A), Deck("Game 2", A))
    found = [free_name(name, own) for name in ("New", "Game", "Game 2", "")]
    assert found == ["New", "Game 3", "Game 2 (2)", "Wette"]


@seeded(300)
@given(st.lists(DECKS, unique_by=lambda deck: deck.name), st.lists(DECKS))
def test_nothing_is_lost_and_nothing_comes_twice(own, others):
    merged = merge_decks(own, others)
    assert merged[: len(own)] == tuple(own)
    assert len(set(names(merged))) == len(merged)
    assert all(len(name) <= MAX_TEXT for name in names(merged))
    assert all(find_copy(deck, merged).cards == deck.cards for deck in others)
    assert merge_decks(merged, others) == merged


def test_the_work_grows_in_step_with_the_number_of_decks(monkeypatch):
    from wette.formats import own_decks

    tried, numbered = [], own_decks._numbered_names
    counted = lambda stem: (tried.append(name) or name for name in numbered(stem))  # noqa: E731
    monkeypatch.setattr(own_decks, "_numbered_names", counted)
    decks = [Deck("Game", (replace(A[0], id=f"c{number}"), *A[1:])) for number in range(4000)]
    merged = merge_decks((), decks)
    assert merged[-1].name == "Game 4000" and merge_decks(merged, decks) == merged
    assert len(tried) < 3 * len(decks)
