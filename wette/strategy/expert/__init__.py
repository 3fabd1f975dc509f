"""The strongest computer player. The meddler, the trickster, the coach and the review use it too.

Once the first throw has landed, a round is a small game of simultaneous moves: the thrower picks a
bet and a way of steering, and every other seat picks a hidden bet. The expert solves that game,
infers its opponents' habits, solves the game again to exploit them, and draws a move at random
from that solution. Start reading at `response.respond`.

1. Describe the round
    state          `RoundState`: the hands, scores and dice that everyone can see
    payoffs        what bets and final dice are worth in points; helpers for mixed strategies
    equilibrium    the types of a solution, and `RoundGame`, which both solvers below implement

2. Solve it, for two players with the standard deck and rules: maximise the chance to win
    win_game       `WinGame`: a zero-sum matrix game, solved by column generation
    simplex        the linear program behind it
    forecast       the chance to win from the next round on, from `forecast.json`

   Or, at any other table: maximise the lead in points
    points_game    `PointsGame`: solved approximately, by regret matching
    hand_values    what the cards left in a hand will earn in later rounds
    final_scores   the chance to win in the last rounds, by a normal approximation
    risk           which opponent to spoil, and when to gamble

3. Adapt to the opponents
    analysis       `RoundAnalysis`: the solutions and chances that hold whoever is playing
    habits         the ways in which an opponent may play, and Bayesian inference over them
    memory         what the settled rounds have taught, kept so that none is solved twice
    response       `Response`: the round solved again, against the opponents' likely habits

4. Move
    sampling       draws a bet or a hold from a solution

A *standard point* is one point of the standard deck. Thresholds are stated in standard points and
multiplied by a `unit`, so that they suit decks with larger or smaller points.
"""
