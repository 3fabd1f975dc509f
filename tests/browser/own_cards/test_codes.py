"""The QR codes, read from screenshots by a decoder that has nothing to do with their encoder."""

import base64
from itertools import count

import zxingcpp

from tests.browser.looks import faults
from tests.browser.playing import on_screen, put, saved, tap
from tests.tables import NAMES, long_deck, new_game
from wette.formats.hands import hand_fragment, hand_of, read_hand_link
from wette.ui.art.qr_code import qr_code

GREY = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const green = data.filter((_, place) => place % 4 === 1);
  const letters = Array.from(green, (value) => String.fromCharCode(value));
  return [image.height, image.width, btoa(letters.join(""))];
}"""


def scanned(page, selector):
    """What a camera reads there. The browser unpacks the PNG, which spares a library."""
    png = base64.b64encode(page.locator(selector).screenshot()).decode()
    height, width, pixels = page.evaluate(GREY, png)
    image = memoryview(base64.b64decode(pixels)).cast("B", (height, width))
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


def dealt(page, deck=None):
    game = new_game(NAMES, deck=deck, meta={"own_cards": [0, 1, 3, 4]})
    tap(put(page, game), "deal")
    return game


def finest_deck(address):
    def fits(letters):
        hand = hand_of(new_game(NAMES, deck=long_deck(letters)), 3)
        return qr_code(f"{address}#{hand_fragment(hand)}")

    return long_deck(next(letters for letters in count(40, 2) if not fits(letters + 2)))


def test_each_code_holds_its_seats_hand_on_the_smallest_phone_in_both_themes(open_game, host):
    page = open_game(viewport={"width": 320, "height": 568}, device_scale_factor=2)
    for theme, deck in ("dark", None), ("light", long_deck(40)), ("dark", finest_deck(host.url)):
        page.emulate_media(color_scheme=theme)
        game = dealt(page, deck)
        for seat in (0, 3):
            ticket = f'a[data-hand="{seat}"]'
            assert scanned(page, ticket) == [link := page.get_attribute(ticket, "href")]
            assert link.startswith(host.url) and read_hand_link(link) == hand_of(game, seat)
        tap(page, "back")


def test_a_tablet_shows_five_codes_and_done_without_scrolling(open_game):
    page = open_game(reduced_motion="reduce")
    tap(put(page, new_game(NAMES, meta={"own_cards": [*range(5)]})), "deal")
    for width, height in (1024, 768), (768, 1024):
        page.set_viewport_size({"width": width, "height": height})
        done = page.locator('[data-action="dealt"]').bounding_box()
        last = page.locator('[data-hand="4"]').bounding_box()
        assert last["y"] + last["height"] <= done["y"] <= height - done["height"]


def test_the_command_to_type_stays_on_one_line(open_game):
    page = open_game(reduced_motion="reduce")
    dealt(page)
    command = page.get_by_text("wette serve --host", exact=True)
    for width in range(320, 640, 20):
        page.set_viewport_size({"width": width, "height": 768})
        assert command.evaluate("words => words.getClientRects().length") == 1


def test_a_tap_on_a_code_singles_it_out_and_the_table_stays(open_game, host):
    page = open_game(viewport={"width": 1024, "height": 768}, reduced_motion="reduce")
    game = dealt(page)
    assert len(set(scanned(page, "body"))) == 4

    def states():
        yield "codes"
        tap(page, "single-out", 1)
        yield "one code"
        assert scanned(page, "dialog") == [page.get_attribute('a[data-hand="1"]', "href")]
        tap(page, "back")
        tap(page, "back")
        on_screen(page, "throw")
        assert (saved(page), page.url, len(page.context.pages)) == (game, host.url, 1)
        dealt(page, long_deck(200))
        yield "too large"

    assert faults(page, states(), may_scroll=True, fonts=(16, 24)) == {}
