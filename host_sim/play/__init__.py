"""Playing live, in a window or a terminal.

`live.py` is the HAL. What is in `input/` and `drawing/` plugs into it, `history/` runs and saves
the games, and `setup/` is the set-up page.
"""
