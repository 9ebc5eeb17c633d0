"""pops-buzzer: joins a board to a game. CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    try:
        from game import unload
        from game.files.settings_file import load

        # Unload the settings parser after use: a Pico W has no room for it beside a game.
        chosen = load(tunes=False)
        unload("game.files.settings_", "game.engine.catalogue")

        from game.session import Session
        from hal.recovery import device_for, keep_running

        keep_running(device_for(chosen), Session(chosen).play, chosen.problems)
    except Exception as error:
        try:
            from hal.distress import give_up
        except Exception:
            # A new CircuitPython may reject every .mpy file, so this fallback imports none.
            import time

            import board
            import digitalio

            pin = getattr(board, "LED", None)
            led = digitalio.DigitalInOut(pin) if pin else None
            while True:
                print(f'The buzzer cannot load its files ({error}). Run "buzzer deploy" again.')
                for blink in range(200):
                    if led:
                        led.switch_to_output(blink % 2 == 0)
                    time.sleep(0.15)
        give_up(error)
else:
    # On a computer this file hides Python's own `code` module, which pdb and pytest import.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as standard:
        exec(compile(standard.read(), standard.name, "exec"))
