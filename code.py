"""pops-buzzer: a buzzer for party games. CircuitPython runs this file at power-on.

Press the big button for a 15-second Battle. Knock three times to challenge.
Hold it for 2 seconds for a 30-second Artist Round. Hold it at power-on to choose another game.

Where things are (`buzzer deploy --source` turns .mpy files back into these):
    settings.toml            the game, its times, the volume, the teams' names and the pins
    game/top_of_the_pops.py  what each gesture does, as a table; the other games are beside it
    game/looks.py            the colours, which game/show/ring.py paints on the pixels
    game/cues.py             the sounds
    hal/boards.py            the pins; on a Pico, the button is GP14, the ring GP16, the piezo GP18
    my_games/                your own games
"""

if __name__ == "__main__":
    try:
        from hal.startup import device_for, play, power_on

        settings = power_on()  # reads settings.toml
        buzzer = device_for(settings)  # the buttons, the ring of pixels, the piezo and the screen
        play(buzzer, settings)  # Top of the Pops, until another game is chosen
    except Exception as error:
        from hal.cannot_start import blink_and_explain

        blink_and_explain(error)
else:
    # On a computer this file hides Python's own `code` module, which pdb and pytest import.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as standard:
        exec(compile(standard.read(), standard.name, "exec"))
