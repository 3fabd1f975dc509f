"""Builds games by link at chosen moments, for tests that start in the middle of one."""

import random

from tests.tables import NAMES, new_game
from wette.engine.game import with_forced_bets
from wette.engine.view import Phase
from wette.formats.people import new_id
from wette.formats.turns import seat_due, seeded_throw


def turns(names=NAMES[:2], seed=1, **options):
    """Plays a random game by link, and returns it as it stands at each link. Takes `new_game`'s."""
    meta = {"id": new_id(str(seed)), "started": "2026-12-21T18:04:59.123+01:00", "by_link": True}
    game = new_game(names, meta=meta | {"faces": ["moustache", "headscarf"]}, **options)
    chance, holder, sent = random.Random(seed), 0, []
    while game.phase is not Phase.OVER:
        if game.phase in (Phase.THROW, Phase.RETHROW):
            game = with_forced_bets(game.play(seeded_throw(game)))
            continue
        if seat_due(game) != holder:
            holder = 1 - holder
            sent.append(game)
        moves = game.view(holder).legal_moves()
        game = game.play(moves[0] if chance.random() < 0.2 else chance.choice(moves))
    return [*sent, game]
