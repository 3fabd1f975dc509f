"""Names in any script stay whole and in their places, and fit the smallest phone."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.looks import faults
from tests.browser.playing import tap
from tests.browser.screens import round_screens
from tests.tables import new_game, played, stored
from wette.formats.decks import shipped_deck

# The last name is the longest that is never shortened.
WIDE = (
    "W" * 40,
    "龍" * 40,
    "Papa 👨\u200d👩\u200d👧\u200d👦",
    "عبد الرحمن بن محمد بن خلدون",
    "M" * 14,
)


def test_no_screen_of_a_round_scrolls_or_clips(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    found = faults(page, round_screens(page, new_game(WIDE)), [(320, 568)], axe=False)
    # A line may wrap inside one of these names, but inside no word of the sentence around it.
    allowed = ('breaks "WWW', 'breaks "龍', 'breaks "MMM')
    left = (fault for screen in found.values() for fault in screen)
    assert [fault for fault in left if not any(part in fault for part in allowed)] == []


# Returns each line that has a right-to-left name and in which a word is drawn left of the one
# before it, and the number of lines looked at. The test's names are single words.
SWAPPED = """() => {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const swapped = [], range = new Range();
  let count = 0;
  for (let text; (text = walker.nextNode()); ) {
    if (!/[א-ת]/.test(text.data)) continue;
    const words = [...text.data.matchAll(/[\\p{L}\\d]+/gu)].flatMap((word) => {
      range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
      return [...range.getClientRects()];
    });
    const follows = (box, last) => box.top > last.top + last.height / 2 || box.left >= last.left;
    count += words.length > 1;
    if (!words.slice(1).every((box, at) => follows(box, words[at]))) swapped.push(text.data);
  }
  return [swapped, count];
}"""


def test_right_to_left_names_keep_their_places_in_the_review(open_game):
    cards = [
        replace(card, name="קלף" + letter)
        for card, letter in zip(shipped_deck("easy").cards, "אבגדהוזחטי", strict=False)
    ]
    game = played(new_game(("דנה", "\u2069\u202eיוסי"), deck=cards), level="random")
    page = open_game(stored(game), reduced_motion="reduce")
    tap(page, "page", "review")
    expect(page.locator("#app")).to_contain_text("was better", timeout=60_000)
    swapped, count = page.evaluate(SWAPPED)
    assert swapped == [] and count >= 3


def test_a_name_field_holds_forty_whole_characters_and_shows_what_is_kept(page):
    field, kept = page.locator("#name-0"), "x" * 39 + "👨\u200d👩\u200d👧\u200d👦"
    field.focus()
    page.keyboard.insert_text(kept + "🇩🇪")
    expect(field).to_have_value(kept)
    page.keyboard.type("yz")
    expect(field).to_have_value(kept)
    page.keyboard.press("Home")
    page.keyboard.type("ab")
    expect(field).to_have_value("ab" + "x" * 38)
