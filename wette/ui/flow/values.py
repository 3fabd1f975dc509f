"""A control's value comes from the page as text, and may be stale."""


def number_in(text: str, allowed: range) -> int | None:
    return next((number for number in allowed if str(number) == text), None)
