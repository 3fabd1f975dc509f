"""Compares players' names, and knows the names that Wette itself gives to seats."""

import unicodedata

# What a seat without a name is called in a record, in each language that a release has had.
COLOUR_NAMES = {
    "red": ("Red", "Rot", "Rouge"),
    "blue": ("Blue", "Blau", "Bleu"),
    "green": ("Green", "Grün", "Vert"),
    "yellow": ("Yellow", "Gelb", "Jaune"),
    "purple": ("Purple", "Lila", "Violet"),
}
# Each level's rival. The names are not translated, so a record reads the same in every language.
RIVAL_NAMES = {
    "random": "Pip",
    "dreamer": "Luna",
    "hasty": "Turbo",
    "steady": "Bruno",
    "meddler": "Rocco",
    "trickster": "Trixi",
    "expert": "Minerva",
}
# Keyboards differ in which apostrophe and which hyphen they type.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)


def player_key(name: str) -> str:
    """Returns a name normalised so that `Mia`, `mia ` and `MIA` are equal, in any script."""
    folded = unicodedata.normalize("NFKD", name.translate(_LOOKALIKES)).casefold()
    # Keyboards insert invisible format characters, such as marks of writing direction.
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    # Turkish has a dotted and a dotless i, and a capital I may stand for either. U+FE0F only
    # selects how an emoji is drawn.
    plain = visible.replace("i\u0307", "i").replace("ı", "i").replace("\ufe0f", "")
    return " ".join(unicodedata.normalize("NFKC", plain).split())
