"""What the coach expects of the other players.

The expert guards against the strongest opponent, which is how to win but not how to be right. The
coach has to be right, so it expects of each seat what is likeliest there.

    casual_bets       how people bet, by the looks of their cards
    casual_steering   how people re-roll, before and after their bet is made
    kinds             the kinds of player, and from some moves, how likely each habit is
    people            gathers the evidence on a person from the settled rounds
    correction        adjusts a casual thrower's predicted dice, to be right at each kind of table
    prediction        predicts each seat, a rival by its level, and solves the round against that
    fitted            reads the numbers that tools/coach fits for these
"""
