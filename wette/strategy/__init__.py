"""Odds, computer players, coach, review and arena. Internal."""
