"""pops-buzzer: CircuitPython runs this instead of code.py when it starts in safe mode."""

import time

import microcontroller
import supervisor

# A dip in power ends in one of these. Any other reason needs a person, so it stays in safe mode.
RECOVERABLE = (supervisor.SafeModeReason.BROWNOUT, supervisor.SafeModeReason.HARD_FAULT)

if supervisor.runtime.safe_mode_reason in RECOVERABLE:
    print("The buzzer restarts after", supervisor.runtime.safe_mode_reason)
    time.sleep(1)  # This lets the supply settle, and keeps a flat battery from spinning the board.
    microcontroller.reset()
