"""The deck editor. Each change is stored at once, so there is nothing to save or lose."""
