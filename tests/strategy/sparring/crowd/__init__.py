"""Forty simulated people, on whom tools/coach fits the coach. They need one set of cards.

Each module was written from the rules alone, by a model that had seen neither the coach nor the
other modules. They share no code on purpose: each judges the dice in its own way, as people do.
"""

from tests.strategy.sparring.crowd import campers, club, household, travellers

CROWD = (*household.PEOPLE, *travellers.PEOPLE, *club.PEOPLE, *campers.PEOPLE)
