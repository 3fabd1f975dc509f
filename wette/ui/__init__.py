"""The flow and the screens, as pure functions. Internal."""
