"""Facts about the browser and the site that are fixed for the whole visit."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Device:
    """What the browser and the site offer. Sharing and pasting need a secure connection."""

    language: str = "en"  # the supported language that the browser prefers
    address: str = ""  # the app's URL, for making links; "" if it was opened as a file
    site: str = ""  # the site's path, which tells it from others that share its storage
    download: str | None = None  # the URL of the one-file game
    licences: str | None = None  # the URL of the third-party licences
    deck: str | None = None  # the text of the deck file that the site was published with
    can_share: bool = False  # whether there is a share sheet
    can_paste: bool = False  # whether the clipboard can be read
