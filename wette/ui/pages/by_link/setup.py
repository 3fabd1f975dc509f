"""The set-up screen while "By link" is chosen.

It is a page with a lineup of its own, so the table's lineup stays as it is, and a game by link can
begin while another is on the table.
"""

from dataclasses import dataclass, replace

from wette.formats.identity import given_name, with_person
from wette.formats.link_games import LinkGame
from wette.formats.meta import with_meta
from wette.formats.settings import Lineup, LineupSeat, LinkLineup
from wette.ui.menu.dialogs import draw_dialog
from wette.ui.pages.by_link.keeping import keep, leave
from wette.ui.pages.by_link.screens import address_warning
from wette.ui.pages.by_link.turn import TurnPage
from wette.ui.seating import seat_for_new_game
from wette.ui.setup import screen
from wette.ui.setup import update as setup
from wette.ui.setup.actions import SetupAction
from wette.ui.setup.waiting import waiting_rows
from wette.ui.state.effects import PersistStorage
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Page, Step


@dataclass(frozen=True)
class LinkSetupPage(Page):
    """The page that chooses the two people, the deck and the rules of a new game by link."""

    lineup: Lineup
    before_family: Lineup | None = None  # as in the model

    @staticmethod
    def create(model: Model) -> "LinkSetupPage":
        """Returns the page with the first two people of the table's lineup, and with its rules."""
        table = model.lineup
        chosen = table.people[:2]
        seats = [replace(table.seats[seat], own_cards=False) for seat in chosen]
        seats += (LineupSeat("", one.colour) for one in table.seats if one.bot)
        first = chosen.index(table.first) if table.first in chosen else 0
        lineup = LinkLineup(tuple(seats[:2]), first, table.rules, table.deck)
        return LinkSetupPage(lineup, model.before_family)

    def update(self, model: Model, tap: Tap) -> Page | Step:
        """Starts the game, leaves for another way to play, or changes this page's lineup."""
        if tap.action is SetupAction.START:
            return self._start(model, tap)
        if tap.action in (SetupAction.ONE_DEVICE, SetupAction.ALL_OWN_CARDS):
            return Step(leave(model)) if model.is_playing else setup.update(leave(model), tap)
        after = setup.update(self._with_lineup(model), tap).model
        model = replace(model, people=after.people, dialog=after.dialog)
        return Step(model.swap_page(self, LinkSetupPage(after.lineup, after.before_family)))

    def draw(self, model: Model) -> Frame:
        """Draws the set-up screen, with a warning if the other player cannot reach this address."""
        warning = address_warning(model.device.address)
        html = screen.draw(self.lineup, model.people, model.decks, waiting_rows(model), warning)
        return Frame(Screen.SETUP, html, dialog=draw_dialog(self._with_lineup(model), None))

    def _with_lineup(self, model: Model) -> Model:
        return replace(model.with_lineup(self.lineup), before_family=self.before_family)

    def _start(self, model: Model, tap: Tap) -> Step:
        """Begins the game, in which this device plays seat 0."""
        game = with_meta(setup.game_from_lineup(self.lineup, model.decks, tap), by_link=True)
        seated = seat_for_new_game(model, game, self.lineup.seats, tap.nonce)
        assert seated.game is not None
        game = with_meta(seated.game, deck=None)
        if not given_name(game, 1):  # Someone far away is no guest of this device.
            game = with_person(game, 1, None)
        link_game = LinkGame(game, 0, has_moved=True)
        model = keep(replace(leave(model), people=seated.people, notice=None), link_game)
        return Step(model.with_page(TurnPage.create(link_game)), (PersistStorage(),))
