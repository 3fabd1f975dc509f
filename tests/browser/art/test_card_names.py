"""A card bears its name whole and readable, or not at all. It needs the styles, and no Python."""

import base64
import re

from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.formats.decks import SHIPPED, shipped_deck
from wette.site import assets
from wette.site.styles import styles
from wette.ui.art.cards import card_face
from wette.ui.i18n import LANGUAGES, speaking

CARDS = [card for deck in SHIPPED for card in shipped_deck(deck).cards]
NAMES = """async (width) => {
  await document.fonts.load("600 11px " + getComputedStyle(document.body).fontFamily);
  return [...document.querySelectorAll(".card")].map((card) => {
    card.style.width = width + "px";
    const name = card.querySelector(".card-name"), text = name.firstChild, range = new Range();
    const lines = (from, to) => {
      range.setStart(text, from), range.setEnd(text, to);
      return [...range.getClientRects()];
    };
    const edge = card.getBoundingClientRect(), all = lines(0, text.length);
    const size = parseFloat(getComputedStyle(name).fontSize);
    const whole = [...text.data.matchAll(/\\S+/g)]
      .every((word) => lines(word.index, word.index + word[0].length).length <= 1);
    const inside = all.every((line) => line.left >= edge.left && line.right <= edge.right)
      && all.length * size * 0.9 <= name.clientHeight + 1;
    return [text.data, all.length ? size >= 11 && whole && inside : null];
  });
}"""


def names(page, cards, widths):
    """For each name and width of card, whether the name reads well; None if it is not shown."""
    font = base64.b64encode(assets.art()["font.woff2"]).decode()
    css = b"".join(styles().values()).decode()
    css = re.sub(r"url\([^)]*\.woff2\"?\)", f"url(data:font/woff2;base64,{font})", css)
    faces = []
    for code in LANGUAGES:
        with speaking(code):
            faces += [card_face(card, "red") for card in cards]
    page.set_content(f"<!doctype html><style>{css}</style>{''.join(faces)}")
    return {(name, width): ok for width in widths for name, ok in page.evaluate(NAMES, width)}


def test_the_shipped_cards_are_named_in_a_hand_of_ten_on_the_smallest_phone(new_page):
    found = names(new_page(), CARDS, range(52, 90))
    assert [key for key, ok in found.items() if not ok] == []


def test_no_name_is_tiny_broken_or_cut(new_page):
    own = ("Omas Lieblingskarte", "Donaudampfschifffahrt", "The one that Grandpa always plays")
    cards = CARDS + [Card("own", 1, Joker(), name) for name in own]
    found = names(new_page(), cards, [24, 40, 51, 52, 65, 66, 75, 76, 80, 96, 110, 136, 176, 215])
    assert [key for key, ok in found.items() if ok is False] == []
    assert all(ok for (_, width), ok in found.items() if width >= 176)
