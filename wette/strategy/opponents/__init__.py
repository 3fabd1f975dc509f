"""What the coach expects of the other players.

The expert guards against the strongest opponent, which is how to win but not how to be right. The
coach has to be right, so it expects of each seat what is likeliest there.

    casual_bets       how people bet, by the looks of their cards
    casual_steering   how people re-roll, before and after their bet is made
    kinds             the kinds of player, and how likely each is to have each habit
    people            infers a person's habits from their moves, and from those of the others
    prediction        predicts each seat, a rival by its level, and solves the round against that
"""
