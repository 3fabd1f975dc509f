"""Two devices play, edit their people, share games and restore backups in any order."""

from collections import Counter
from random import Random

import pytest

from tests.ui.family import Device
from wette.formats.identity import person_ids

NAMES = ("Mia", "MIA", "Bo", "Ada", "Bruno", "")


class Household(Device):
    """A device, with the test's own account of which games it has and who sat in them."""

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.expected = {}  # by each game's id: its winner, and the person id of each seat
        self.tap("house").type("deck", "easy").tap("back")

    def play_a_game(self, other):
        self.play(*self.chance.sample(NAMES, 2), winner=None)
        ids = person_ids(self.game)
        assert self.game.meta["id"] not in self.expected | other.expected
        assert len(set(map(self.model.people.get, ids))) == 2
        self.expected[self.game.meta["id"]] = self.game.winner, ids

    def open_anyone(self):
        """Opens the dialog of a random person and returns True, unless nobody has a name."""
        named = self.model.people.named
        return named and self.home().tap("page", "people").tap(
            "person", self.chance.choice(named).id
        )

    def rename(self, other):
        if self.open_anyone():
            self.type("person-name", self.chance.choice(NAMES))

    def merge_two(self, other):
        if self.open_anyone() and self.offers("same-as"):
            self.choose("same-as", self.chance.choice([*self.options("same-as")][1:])).tap("merge")

    def separate(self, other):
        if self.open_anyone() and (merged := self.values("separate")):
            self.tap("separate", self.chance.choice(merged))

    def forget(self, other):
        if self.open_anyone() and self.tap("forget") and self.chance.random() < 0.5:
            self.tap("person", self.chance.choice(self.values("person")))  # This may be an Undo.

    def receive(self, other):
        if not (keys := other.go_to("history").values("game")):
            return
        other.tap("game", key := self.chance.choice(keys)).tap("share-game")
        self.home().follow(other.model.pages[-1].fragment)
        if key in self.expected and any(self.expected[key][1]):
            assert not self.offers("keep-game") and not self.offers("claim", 0)
            return
        ids, seat = ["", ""], self.chance.randrange(2)
        if self.model.people.named and self.chance.random() < 0.7:
            ids[seat] = self.chance.choice(self.model.people.named).id
            self.type("claim", ids[seat], seat)
        if any(ids) or key not in self.expected:
            self.tap("keep-game")
            self.expected[key] = other.expected[key][0], ids

    def restore_twice(self, other):
        backup = self.chance.choice((other, other, self)).backup()
        is_own = backup == self.backup()
        before, once = self.everything, self.restore(backup).everything
        assert self.restore(backup).everything == once
        if is_own:
            assert once[0]["wette:people"] == before[0].get("wette:people", once[0]["wette:people"])
            return
        for key, (winner, ids) in other.expected.items():
            if key not in self.expected or ids.count("") < self.expected[key][1].count(""):
                self.expected[key] = winner, ids

    def check(self):
        """Asserts that each game is stored once, and counts for those who sat in it."""
        assert self.database.rows.keys() == self.expected.keys()
        games, wins, people = Counter(), Counter(), self.model.people
        for winner, ids in self.expected.values():
            seated = [id_ and people.get(id_) for id_ in ids]
            assert None not in seated
            games.update({one.id for one in seated if one and not one.forgotten})
            wins.update(one.id for one in seated[winner : winner + 1] if one)
        shown = {key: (row.games, row.wins) for key, row in self.players().items()}
        assert shown == {key: (games[key], wins[key]) for key in games}


ERRANDS = (Household.play_a_game, Household.receive, Household.restore_twice, Household.rename) * 2
ERRANDS += (Household.merge_two, Household.separate, Household.forget)


@pytest.mark.parametrize("seed", range(4))
def test_each_game_counts_once_and_a_second_restore_changes_nothing(seed):
    chance, devices = Random(seed), [Household(2 * seed), Household(2 * seed + 1)]
    for _ in range(25):
        one, other = chance.sample(devices, 2)
        chance.choice(ERRANDS)(one, other)
        (one.reload() if chance.random() < 0.2 else one).check()


def test_people_join_by_id_and_else_by_name_and_a_rename_travels_both_ways():
    home, phone = Device().play("Mia", "Bo"), Device(seed=2).play("mia", "Ada")
    assert home.restore(phone.backup()).rows() == [("Ada", 0, 1), ("Bo", 0, 1), ("Mia", 2, 2)]
    old = home.backup()
    home.open_person("Mia").keystrokes("person-name", "Maria").restore(old)
    assert phone.restore(home.backup()).rows() == home.rows()
    assert ("Maria", 2, 2) in phone.rows()
