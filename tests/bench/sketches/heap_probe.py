"""Goes before the firmware's code.py, and weighs the heap on every quiet pass."""

import gc

from game.loop import Loop

REPORT_AT_MS = 15_000
step, on_event = Loop.step, Loop.on_event
passes = allocated = before = 0
quiet = drawing = False


def weighed_step(loop):
    global passes, allocated, before, quiet, drawing
    if quiet:
        passes += 1
        allocated += max(0, gc.mem_alloc() - before)  # The loop collects garbage after a press.
    if loop.buzzer.now > REPORT_AT_MS:
        print("heap", passes, allocated)
        raise SystemExit
    drawing = drawing or not before
    before = gc.mem_alloc()
    due = step(loop)
    quiet = not drawing
    drawing = drawing and due <= loop.scene.now + 5  # an event's page takes many passes
    return due


def noted_event(loop, event, at, text):
    global drawing
    drawing = True
    on_event(loop, event, at, text)


Loop.step, Loop.on_event = weighed_step, noted_event
