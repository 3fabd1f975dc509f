"""The widest names, in any script, leave every screen of a round whole on the smallest phone."""

from tests.browser.looks import faults
from tests.browser.screens import round_screens
from tests.tables import new_game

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
