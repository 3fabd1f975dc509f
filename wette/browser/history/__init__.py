"""The history: the database of finished games and their statistics.

`jobs` answers the model's requests, `ledger` keeps the games and their totals in step, and both
work on the interface in `database`. Only `indexed_db`, which implements it, needs a browser.
"""
