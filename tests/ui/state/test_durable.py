"""Which of the two copies counts. tests/browser/storage does the same with real kills."""

import random

import pytest

from tests.formats.samples import fixture
from tests.ui.tab import Disk
from wette.browser.durable import Durable

KEY = "wette:game"


class Device:
    """A simulated browser, whose `kill` loses what localStorage took since the last `flush`."""

    def __init__(self, keys=()):
        self.memory, self.flushed, self.copies = dict(keys), dict(keys), {}
        self.disk = Disk(self.memory)
        self.open()

    def open(self, closed=False):
        self.tab = Durable(self.disk, self.copies.__setitem__)
        self.recovered = self.tab.recover(list(self.copies.values()), closed)
        return self.tab.read(KEY)

    def write(self, *texts):
        for text in texts:
            assert self.tab.write(KEY, text)
        return self

    def flush(self):
        self.flushed = dict(self.memory)
        return self

    def kill(self):
        self.memory.clear()
        self.memory.update(self.flushed)
        return self

    def tamper(self, text):
        self.disk.write(KEY, text)
        return self


@pytest.mark.parametrize("keys", [{}, {KEY: "from a release without stamps"}])
@pytest.mark.parametrize("last", ["three", None])
def test_writes_that_never_reached_the_disk_come_back(keys, last):
    assert Device().write("one", "two", last).kill().open() == last
    assert Device(keys).flush().write("one", "two", last).kill().open() == last
    device = Device(keys).write("one").flush().write("two", last).kill()
    assert (device.open(), device.recovered, device.memory.get(KEY)) == (last, True, last)
    assert device.kill().open() == last


@pytest.mark.parametrize("text", ["theirs", "one", "two", None])
def test_what_someone_else_writes_or_removes_wins_and_is_then_kept_too(text):
    device = Device().write("one", "two", "three").flush().tamper(text)
    assert (device.open(), device.recovered) == (text, False)
    assert device.kill().open() == text


def test_a_kill_before_someone_elses_text_is_stamped_on_disk_resumes_that_text():
    device = Device().write("one").tamper("theirs").flush()
    assert device.open() == "theirs"
    assert device.write("two").kill().open() == "theirs"


def test_a_stamp_that_lists_other_texts_is_read():
    device = Device().write("one").flush().write("two")
    device.flushed[f"wette:stamp:{KEY}"] += " 0/- 17/0badcafe"
    assert device.kill().open() == "two"


def test_it_wins_even_between_a_kill_and_the_next_visit():
    assert Device().write("one").flush().write("two").kill().tamper("theirs").open() == "theirs"


def test_the_same_text_put_there_again_wins_again():
    device = Device({KEY: "theirs"}).write("one", "two")
    assert device.tamper("theirs").open() == "theirs"


def test_storage_that_was_cleared_stays_clear():
    device = Device().write("one")
    device.memory.clear()
    assert device.open(closed=True) is None and device.kill().open() is None


def test_a_kill_between_a_stamp_and_its_text_loses_no_later_move():
    device = Device().write("one", "two").flush().write("three")
    device.flushed[KEY] = "one"
    assert device.kill().open() == "three"


def test_a_copy_that_is_behind_or_damaged_does_not_win():
    device = Device().write("one")
    old = device.copies[KEY]
    for copy in (old, "", "[1]", '["wette:game", "x y z", "other"]'):
        device.write("two").copies[KEY] = copy
        assert device.open() == "two"


@pytest.mark.parametrize("still_full", [False, True])
def test_a_refused_write_leaves_the_disk_as_it_was_and_comes_back_from_the_copy(still_full):
    device = Device().write("one")
    before = dict(device.memory)
    device.disk.full = True
    assert not device.tab.write(KEY, "two") and device.memory == before
    assert device.tab.read(KEY) == "one"
    device.disk.full = still_full
    assert device.open(closed=True) == device.open(closed=True) == "two"
    device.disk.full = False
    assert device.tamper("theirs").tab.read(KEY) == device.open() == "theirs"


def test_in_any_order_of_events_the_last_text_shown_comes_back():
    chance = random.Random(1)
    for _ in range(300):
        device, shown = Device(), None
        for number in range(12):
            text = chance.choice([None, f"text {number}", f"text {number}"])
            match chance.choice(["write", "write", "tamper", "flush", "kill", "reload"]):
                case "write":
                    device.write(shown := text)
                case "tamper":
                    shown = device.tamper(text).tab.read(KEY)
                case "flush":
                    device.flush()
                case "kill":
                    assert device.kill().open() == shown
                case "reload":
                    assert device.open(closed=True) == shown


def test_copy_1():
    device = Device()
    device.copies[KEY] = fixture("copy-1.json")
    assert device.open() == "the record"


def test_a_key_that_a_full_disk_never_took_comes_back_too():
    device = Device().write("one")
    device.disk.full = True
    assert not device.tab.write("wette:waiting", "finished")
    device.tab.back_up(KEY, "two")
    assert (device.open(closed=True), device.tab.read("wette:waiting")) == ("two", "finished")
