"""What each switch of the rules does, at the set-up and on a phone that takes a hand."""

from dataclasses import replace

from wette.engine.table import Rules


def switch_sets(rules: Rules) -> Rules:
    return replace(rules, sets=1 if rules.sets == 2 else 2)


def switch_joker(rules: Rules) -> Rules:
    return replace(rules, joker="active" if rules.joker == "owner" else "owner")


def switch_rounds(rules: Rules) -> Rules:
    return replace(rules, rounds="all" if rules.rounds == "equal" else "equal")
