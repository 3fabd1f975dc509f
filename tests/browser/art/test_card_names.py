"""A card shows as much of its name as fits, at a readable size. These tests start no Pyodide."""

import base64
import io
import re

import pytest
from PIL import Image, ImageChops

from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.formats.decks import SHIPPED, shipped_deck
from wette.site import assets
from wette.ui.art.cards import card_face
from wette.ui.i18n import LANGUAGES, in_language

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
# Each name, with the narrowest card on which it must be whole and have no word broken.
OWN = {
    "Omas Lieblingskarte": 80,
    "Donaudampfschifffahrt": 136,
    "The one that Grandpa always plays": 136,
    "Rainbow with a very long name indeed yes": 136,
}
EXTREME = ("W" * 400, "WWWWWWWW WWWWWW", "e" + "\u0301" * 300, "é" * 300, "ليلى " * 20)
WIDTHS = (52, 65, 66, 75, 76, 80, 96, 110, 136, 176, 215)


def show(page, markup):
    font = base64.b64encode(assets.art()["font.woff2"]).decode()
    css = assets.bundles()[0]["first.css"].decode()
    css = re.sub(r"url\([^)]*\.woff2\"?\)", f"url(data:font/woff2;base64,{font})", css)
    page.set_content(f"<!doctype html><style>{css}</style>{markup}")


def names(page, cards, widths):
    """Tells for each name and width of card whether the name is whole, or None if it is hidden."""
    faces = []
    for code in LANGUAGES:
        with in_language(code):
            faces += [card_face(card, "red") for card in cards]
    show(page, "".join(faces))
    return {(name, width): ok for width in widths for name, ok in page.evaluate(NAMES, width)}


def test_the_shipped_cards_are_named_in_a_hand_of_ten_on_the_smallest_phone(new_page):
    found = names(new_page(), CARDS, range(52, 90))
    assert [key for key, ok in found.items() if not ok] == []


def test_no_name_is_broken_or_cut_on_a_card_with_room_for_it(new_page):
    cards = CARDS + [Card("own", 1, Joker(), name) for name in OWN]
    for (name, width), ok in names(new_page(), cards, [24, 40, 51, *WIDTHS]).items():
        if width < 52:
            assert ok is None, (name, width)
        elif width >= OWN.get(name, 0):
            assert ok, (name, width)


@pytest.mark.parametrize("media", ["screen", "print"])
def test_any_name_is_readable_and_paints_only_the_bottom_of_its_own_card(new_page, media):
    page = new_page(viewport={"width": 1600, "height": 400})
    page.emulate_media(media=media)
    faces = [card_face(Card("own", 1, Joker(), name), "red") for name in (*OWN, *EXTREME)]
    slots = (f'<div style="width: {width}px">{face}</div>' for width in WIDTHS for face in faces)
    show(page, f'<div style="display: flex; flex-wrap: wrap; gap: 20px">{"".join(slots)}</div>')
    page.evaluate("document.fonts.ready")
    cards = page.locator(".card").evaluate_all(
        """cards => cards.map(card => [
            card.getBoundingClientRect().toJSON(),
            parseFloat(getComputedStyle(card.querySelector(".card-name")).fontSize),
        ])"""
    )

    def screenshot(style):
        return Image.open(io.BytesIO(page.screenshot(full_page=True, style=style))).convert("RGB")

    painted = ImageChops.difference(screenshot(""), screenshot(".card-name { opacity: 0 }"))
    for box, font_size in cards:
        top = box["bottom"] - box["height"] / 3
        band = tuple(map(round, (box["left"], top, box["right"], box["bottom"])))
        assert font_size >= 11 and painted.crop(band).getbbox()
        painted.paste(0, band)
    assert painted.getbbox() is None
