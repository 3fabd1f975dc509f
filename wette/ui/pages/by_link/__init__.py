"""Playing by link: two people who are apart pass a link wherever they would pass the device.

These games live in the model's `link_games` and are shown by pages, so none of them ever touches
the game on the table.
"""
