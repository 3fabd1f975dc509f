"""Game records, decks, links and backups as text. Internal."""
