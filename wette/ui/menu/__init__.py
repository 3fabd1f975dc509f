"""What is at hand on every screen: the menu, the settings and the rules."""
