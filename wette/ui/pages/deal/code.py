"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from markupsafe import Markup
from qrcodegen import DataTooLongError, QrCode, QrSegment

from wette.ui.art.pen import picture

# 137 squares a side, which leaves each of them two pixels on the smallest phone.
MAX_VERSION = 30
QUIET_ZONE = 4
FINE_SIDE = 64  # With more squares than this, a code gets more room.
# A deflated link is noise already. Trying all eight masks would more than double the time.
MASK = 2


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup | None:
    """None when it would be too fine to scan."""
    content = [QrSegment.make_bytes(link.encode())]
    try:
        code = QrCode.encode_segments(content, QrCode.Ecc.LOW, maxversion=MAX_VERSION, mask=MASK)
    except DataTooLongError:
        return None
    side = code.get_size() + 2 * QUIET_ZONE
    rows = "".join(_row(code, y) for y in range(code.get_size()))
    return picture(
        "qr-code fine" if side > FINE_SIDE else "qr-code", side, side, f'<path d="{rows}"/>'
    )


def _row(code: QrCode, y: int) -> str:
    """A line that is drawn over the dark squares and lifted over the light."""
    runs = groupby(code.get_module(x, y) for x in range(code.get_size()))
    strokes = (f"h{len([*run])}" if dark else f"m{len([*run])} 0" for dark, run in runs)
    return f"M{QUIET_ZONE} {QUIET_ZONE + y}.5{''.join(strokes)}"
