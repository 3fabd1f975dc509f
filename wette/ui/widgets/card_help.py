"""The explanation of a card that a player sees on asking about it."""

from htpy import Node, div, h3, li, p, span, strong, ul

from wette.engine.cards import Card
from wette.engine.dice import Dice
from wette.engine.goals import Goal, Joker, Total
from wette.engine.table import Rules
from wette.ui.art.cards import card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.widgets.examples import examples
from wette.ui.words.goals import comma_list, goal_explanation


def card_help(card: Card, colour: str, rules: Rules) -> Node:
    """Draws a card with its points, its goal in words, and example rolls that meet and miss it."""
    return div(".explained")[
        div(".explained-head")[
            card_face(card, colour),
            div[
                p[strong[plural("Worth {count} point", "Worth {count} points", card.points)]],
                p[goal_explanation(card.goal, rules)],
            ],
        ],
        None if isinstance(card.goal, Joker) else _examples(card.goal),
    ]


def _examples(goal: Goal) -> Node:
    """Draws example rolls that meet a goal and that just miss it, or says that none can meet it."""
    found = examples(goal)
    if not found.hits:
        return p[tr("Five dice can never do this.")]
    better = found.better and _example(found.better, goal, tr("Counts too"))
    return div(".explained-rolls")[
        div(".explained-hits")[
            h3[icon("check"), tr("These count")],
            ul[[_example(dice, goal) for dice in found.hits], better],
        ],
        div(".explained-misses")[
            h3[icon("cross"), tr("These just miss")],
            ul[[_example(dice, goal) for dice in found.misses]],
        ]
        if found.misses
        else None,
    ]


def _example(dice: Dice, goal: Goal, remark: str | None = None) -> Node:
    """Draws one roll with the dice that meet `goal` highlighted.

    Its sum follows if the goal is a total, and otherwise any `remark`.
    """
    label = tr("Dice: {faces}", faces=comma_list(dice))
    return li[
        span(role="img", aria_label=label)[dice_row(dice, goal.matching_dice(dice))],
        f"= {sum(dice)}" if isinstance(goal, Total) else remark,
    ]
