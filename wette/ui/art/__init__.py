"""Pictures: decorative markup with no ids, which fills the width it is given."""
