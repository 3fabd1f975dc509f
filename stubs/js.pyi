"""The browser's globals. Python sees them as proxies, whose attributes no checker can know."""

from typing import Any

def __getattr__(name: str) -> Any: ...
