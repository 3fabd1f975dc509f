"""The parts of PyScript that Wette uses. No checker can know a JavaScript object's attributes."""

from typing import Any

config: dict[str, Any]
document: Any
window: Any
