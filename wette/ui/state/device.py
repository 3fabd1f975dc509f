"""What the browser tells us about itself. Over plain HTTP it offers little."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Device:
    language: str = "en"
    address: str = ""  # A page on disk has none.
    download: str | None = None  # the address of the one-file game
    licences: str | None = None
    deck: str | None = None  # the deck file that this site was published with
    can_share: bool = False
    can_paste: bool = False
