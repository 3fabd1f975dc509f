"""What the page knows and can ask for, with no drawing and no reaction to a control."""
