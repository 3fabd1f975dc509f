"""Taps and answers that come late, twice or on the wrong page do no harm."""

from random import Random

import pytest

from tests.formats.samples import BACKUP, DECK, RECORD, fixture
from tests.tables import new_game, played, stored
from tests.ui.tab import Tab
from wette.formats.own_decks import loads_decks
from wette.formats.people import loads_people
from wette.ui.pages.shared.exchange import PickFile
from wette.ui.state.jobs import Computation
from wette.ui.state.messages import Back, Done, Input

PLAYING = played(new_game(), 2)
FINISHED = [played(new_game(), seed=seed, level="random") for seed in range(3)]
TEXTS = ("", " ", "7", "-1", "Küchentisch", "\ud83c", "{name} <b>", "W" * 500, RECORD)
FIELDS = ("deck-name", "card-name", "lowest", "highest", "link", "person-name")
# These are never tapped: the test checks that the game survives, and a review takes seconds.
SPARED = ("replace-game", "review-game")


class Remembering(Tab):
    """A tab that collects possible `answers` to its recent jobs, to be sent late or twice."""

    answers = (Back(),)

    def start(self, job, send):
        files = (text.encode() for text in (BACKUP, DECK, RECORD, "?"))
        if not isinstance(job, Computation):
            results = (*files, None) if isinstance(job, PickFile) else (None,)
            self.answers = (*self.answers[-8:], *(Done(job, result) for result in results))
        return super().start(job, send)


@pytest.mark.parametrize("seed", range(2))
def test_no_message_breaks_a_page_or_what_is_stored(seed):
    chance, seen = Random(seed), []
    tab = Remembering(stored(PLAYING) | {"wette:people": fixture("people-1.json")}, FINISHED)
    for _ in range(300):
        if not tab.model.pages and chance.random() < 0.3:
            tab.go_to("history").tap("tab", "players")
            for action in ("player", "edit-person"):
                tab.send(Input(action, chance.choice(tab.values(action) or [""])))
        elif not tab.model.pages:
            tab.go_to(chance.choice(("history", "decks", "decks", "share", "open")))
        offered = [control for control in tab.controls if control[0] not in SPARED]
        seen += offered
        messages = [
            *[Input(*chance.choice(offered))] * 5,
            Input(*chance.choice(seen)),
            Input(chance.choice(seen)[0], chance.choice(TEXTS)),
            Input(chance.choice(FIELDS), "", chance.choice(TEXTS)),
            chance.choice(tab.answers),
            Back(),
            *(
                Input(control.action, control.data_value, str(chance.choice([*control.options])))
                for control in tab.frame.controls
                if control.options
            ),
        ]
        tab.send(chance.choice(messages))
        if "wette:decks" in tab.storage:
            assert loads_decks(tab.storage["wette:decks"]) == tab.model.decks
        assert len({deck.name for deck in tab.model.decks}) == len(tab.model.decks)
        assert loads_people(tab.storage["wette:people"]) == tab.model.people
        assert (tab.game.moves, tab.game.table.deck) == (PLAYING.moves, PLAYING.table.deck)
