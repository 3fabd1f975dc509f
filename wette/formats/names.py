"""When two names are one player."""

import unicodedata


def player_key(name: str) -> str:
    """The same for `Mia`, `mia ` and `MIA`, in any script and however it was typed."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    # Keyboards slip in marks of direction and the like, which nobody sees.
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    # Turkish has two letters i, and upper case does not say which one was meant.
    plain = visible.replace("i\u0307", "i").replace("ı", "i").replace("\ufe0f", "")
    return " ".join(unicodedata.normalize("NFKC", plain).split())
