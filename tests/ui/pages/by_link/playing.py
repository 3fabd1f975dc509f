"""Plays games by link on tabs, through the public hooks."""

from tests.ui.tab import Tab
from wette.formats.turns import read_turn_link


def link(tab):
    (anchor,) = tab.page.having("data-turn")
    assert anchor["tag"] == "a"
    return anchor["href"]


def sent_game(tab):
    return read_turn_link(link(tab))


def start(tab=None, names=("Ada", "Bo"), rules=(), deck=None):
    """Starts a game by link from the first screen."""
    tab = (tab or Tab()).tap("by-link")
    for seat, name in enumerate(names):
        tab.type("name", name, seat)
    tab.tap("house")
    for rule in rules:
        tab.tap("rule", rule)
    return (tab.type("deck", deck) if deck else tab).tap("back").tap("start")


def arrive(tab, address):
    """Opens a link and goes on through all that was missed. Returns the screens on the way."""
    seen = [tab.follow(address).screen]
    while tab.offers("go-on"):
        seen.append(tab.tap("go-on").screen)
    return seen


def play_turn(tab):
    """Plays at random until there is a link to send, and returns it."""
    while tab.screen not in ("send", "final"):
        if tab.screen == "steer" and tab.chance.random() < 0.7:
            tab.tap("die", tab.chance.randrange(5))
        tab.step()
    return link(tab)


def answer(tab, address):
    """Opens a link, plays the turn, and returns the next link."""
    arrive(tab, address)
    return play_turn(tab)


def play_on(ada, bo, count=99):
    """Passes up to `count` links, of which Ada's is the first, and returns them."""
    links, receiver, sender = [play_turn(ada)], bo, ada
    while len(links) < count and not (ada.screen == bo.screen == "final"):
        links.append(answer(receiver, links[-1]))
        receiver, sender = sender, receiver
    return links
