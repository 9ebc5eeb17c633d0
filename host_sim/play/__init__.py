"""Playing live, in a window or a terminal.

`app.py` owns the parts. `screens/` say what has the input, `gate.py` whether a secret may show,
`history/` runs and saves the games, and `hosted/` has the laptop's side of each game.
"""
