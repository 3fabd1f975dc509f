"""Offers Quick pass, the setting that skips the curtain, on one curtain in a device's life.

The offer waits until people have passed the device for a round, and so know what they would skip.
"""

from wette.formats.meta import card_holders
from wette.ui.state.model import Model
from wette.ui.state.selection import Passing


def offers_quick_pass(model: Model) -> bool:
    """Tells whether the device is being passed on, and the offer is due."""
    game = model.game
    if model.settings.quick_pass_offered or not isinstance(model.selection, Passing) or not game:
        return False
    on_device = set(game.view(None).waiting) - set(card_holders(game))
    return bool(game.settled) and any(not game.table.seats[seat].bot for seat in on_device)


def note_offer(before: Model, after: Model) -> Model:
    """Records that the offer was made, once a player's input has left its curtain."""
    is_over = offers_quick_pass(before) and before.selection != after.selection
    return after.with_settings(quick_pass_offered=True) if is_over else after
