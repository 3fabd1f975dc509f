"""The set-up screen, where people choose the lineup: who plays, and by which rules."""
