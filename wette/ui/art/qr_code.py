"""Draws a link as a QR code, in SVG."""

from functools import lru_cache
from itertools import groupby

from markupsafe import Markup
from qrcodegen import DataTooLongError, QrCode, QrSegment

from wette.ui.art.svg import picture

# This version has 137 squares a side, which gives each square two pixels on the smallest phone.
MAX_VERSION = 30
QUIET_ZONE = 4  # the blank margin that scanners need, in squares
FINE_SIDE = 64  # A code with more squares a side than this is drawn larger.
# A mask makes a code look random, which a compressed link already does. So one fixed mask is
# enough, and trying all eight would more than double the time.
MASK = 2


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup | None:
    """Returns the link's QR code as an `<svg>`, or None if it is too long for a phone to scan."""
    content = [QrSegment.make_bytes(link.encode())]
    try:
        code = QrCode.encode_segments(content, QrCode.Ecc.LOW, maxversion=MAX_VERSION, mask=MASK)
    except DataTooLongError:
        return None
    side = code.get_size() + 2 * QUIET_ZONE
    rows = "".join(_row_path(code, y) for y in range(code.get_size()))
    return picture(
        "qr-code fine" if side > FINE_SIDE else "qr-code", side, side, f'<path d="{rows}"/>'
    )


def _row_path(code: QrCode, y: int) -> str:
    """Returns SVG path data for row `y` of a QR code: a line over its dark squares only."""
    runs = groupby(code.get_module(x, y) for x in range(code.get_size()))
    strokes = (f"h{len([*run])}" if dark else f"m{len([*run])} 0" for dark, run in runs)
    return f"M{QUIET_ZONE} {QUIET_ZONE + y}.5{''.join(strokes)}"
