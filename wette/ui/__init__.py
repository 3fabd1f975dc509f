"""The app's state, behaviour and screens, as pure functions that need no browser. Not public."""
