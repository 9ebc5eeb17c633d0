"""What a maker would write: light the ring and beep while the button is down.

The benchmark adds a last line that calls one of the three loops.
"""

import board
import digitalio
import keypad
import neopixel
import pwmio
from adafruit_debouncer import Debouncer

pixels = neopixel.NeoPixel(board.GP16, 16, auto_write=False)
piezo = pwmio.PWMOut(board.GP18, frequency=2217)


def answer(down):
    piezo.duty_cycle = 0x8000 if down else 0
    pixels.fill(0x404040 if down else 0)
    pixels.show()


def button():
    pin = digitalio.DigitalInOut(board.GP14)
    pin.switch_to_input(digitalio.Pull.UP)
    return pin


def with_keypad():
    keys = keypad.Keys((board.GP14,), value_when_pressed=False)
    while True:
        event = keys.events.get()
        if event:
            answer(event.pressed)


def with_debouncer():
    switch = Debouncer(button())
    while True:
        switch.update()
        if switch.fell or switch.rose:
            answer(switch.fell)


def with_polling():
    pin = button()
    level = True
    while True:
        if pin.value != level:
            level = not level
            answer(not level)
