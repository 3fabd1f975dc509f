"""Setting the table: who plays, and by which rules."""
