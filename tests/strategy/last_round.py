"""A last round in which the move with the most points need not have the best chance to win."""

from tests.engine.playing import game_after
from wette.engine.cards import Card
from wette.engine.goals import Groups, Run, Show


def last_round(gift):
    """Returns a game in which seat 0 is to steer the last round, and seat 1 leads by `gift`.

    The dice show five sixes, so standing gives 20 points to seat 0 and 10 to seat 1.
    """
    never = [Card(f"never{number}", 0, Run(6)) for number in range(2)]
    deck = (Card("gift", gift, Show((1,))), Card("own", 20, Groups((5,))), *never)
    game = game_after(deck=(*deck, Card("six", 10, Show((6,)))))
    bets = [("never0", "gift"), ("gift", "own"), ("six", "never0"), ("never1", "never1")]
    for dice, (first, second) in zip(["1 2 2 3 3"] + ["2 2 3 3 4"] * 3, bets, strict=True):
        for move in (f"throw {dice}", f"bet 0 {first}", f"bet 1 {second}", "stand"):
            game = game.play(move)
    return game.play("throw 6 6 6 6 6").play("bet 0 own").play("bet 1 six")
