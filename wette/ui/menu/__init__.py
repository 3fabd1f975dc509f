"""What is within reach on every screen: the menu with the settings, and the rules."""
