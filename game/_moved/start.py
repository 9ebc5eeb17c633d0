from game.session import settle

PIECES = "game.loop"  # That module imports the rest.
