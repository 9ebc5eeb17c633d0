"""CircuitPython runs this in place of code.py, on a fresh heap, when a laptop asks for a link."""

import supervisor
from usb_cdc import console

assert console  # The laptop's request came through it.
try:
    from game import unload
    from hal.link.relay import serve
    from hal.startup import device_for, read_settings

    settings = read_settings()
    # With 30 modules or more, garbage collection takes twice as long, and delays a press.
    unload("game.show")
    serve(device_for(settings), console, settings)
except Exception as error:
    console.write(f"\nThe link failed: {error!r}\n".encode())
console.timeout = 0  # Survives the reload, and tells code.py that a link has just ended.
supervisor.reload()
