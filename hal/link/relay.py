"""Sends the buttons' edges to the laptop, and shows the frames and pages that come back."""

from __future__ import annotations

import gc
import time

from game.engine.clock import NEVER
from game.engine.gestures import Contact
from game.interface import CLICK_HZ, CLICK_MS, FLASH_MS, VOLUMES
from game.show.ring import Ring
from hal.link.protocol import LINK_TIMEOUT_MS, VERSION, Lines, decode, encode
from hal.link.sent_page import SentPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.files.settings import Settings

# The next frame is expected between these times after the last, so no slow work starts then.
_FRAME_NEAR_MS = 12
_FRAME_MISSED_MS = 20
_MOST_UNSENT = 1024  # With more bytes waiting than this, the laptop is no longer reading.
# After reading this much, collect garbage between two frames, before the heap is full.
_GARBAGE_BYTES = 6000
_COLLECT_WITHIN_MS = 4  # Started later than this after a frame, it would delay the next.
# Preformatted, because `encode` would take three times as long, and delay the flash.
_DOWN_LINE, _UP_LINE = b'\n["down", %d, %d]\n', b'\n["up", %d, %d]\n'
_GREET_AGAIN_MS = 250  # The greeting is repeated, in case the laptop got a damaged one.
_DARK = SentPage({"dark": True})
_BAD_MESSAGE_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def serve(device: Any, console: Any, settings: Settings) -> None:
    """Opens the buzzer's parts, and relays them until the laptop has gone."""
    console.timeout = console.write_timeout = 0
    device.warn = device.warnings.append  # The laptop is told, in place of the console.
    try:
        device.open(device.warn)
        device.protect(True)
        relay = Relay(device, console, settings)
        due = 0
        while due != NEVER:
            while not (device.edge_waiting() or console.in_waiting or device.now() >= due):
                time.sleep(0)
            due = relay.step()
    finally:
        device.close()
        device.protect(False)


class Relay:
    def __init__(self, device: Any, console: Any, settings: Settings) -> None:
        """`device` must be open, and `console` non-blocking."""
        self._board = device
        self._port = console
        self._on_move = self._take_edge  # Cached, because binding a method takes time.
        self._incoming = Lines()
        self._unsent = b""
        self._bytes_since_gc = 0
        self._frame: list[int] = [0] * len(device.pixels or ())
        self._white = Ring(device.pixels, settings).white if device.pixels else 0
        self._sent_page = _DARK
        self._page_line = b""
        self._is_muted = False
        self._heard_at = device.now()
        self._frame_at = self._heard_at
        self._click_due = NEVER  # when the click ends
        self._flash_due = NEVER  # when the flash ends
        volume = VOLUMES.get(device.recall().rpartition(" ")[2], 100)
        parts = {
            "pixels": len(self._frame),
            "brightness": settings.brightness,
            "milliamps": settings.max_milliamps,
            "screen": bool(device.screen),
            "clicks": device.has_sound and volume > 0,
        }
        if device.keys:
            parts["keys"] = device.keys
        self._greeting = encode("linked", VERSION, parts)
        if device.screen:
            device.screen.page_for = lambda page: page
        device.turn_down(volume)
        device.acknowledge()
        self._greet()

    def step(self) -> int:
        """Makes one pass. Returns when the next is due, which is NEVER if the laptop has gone."""
        device, console = self._board, self._port
        device.poll(self._on_move)
        now: int = device.now()
        if console.in_waiting:
            self._take_lines(now)
        if now >= self._click_due:
            self._click_due = NEVER
            device.tone(0)
        if now >= self._flash_due:
            self._show_frame()
        if device.edge_waiting():
            return now
        device.wait(0)  # This feeds the watchdog.
        while device.warnings:
            self._write_buffered(encode("warning", device.warnings.pop(0)))
        if self._unsent:
            self._write_buffered(b"")
        is_heard = console.connected and now < self._heard_at + LINK_TIMEOUT_MS
        if not is_heard or len(self._unsent) > _MOST_UNSENT:
            return NEVER
        return self._use_spare_time(min(self._click_due, self._flash_due, now + _FRAME_MISSED_MS))

    def _take_edge(self, button: int, closed: bool, stamp: int) -> None:
        device, contact = self._board, self._contacts[button]
        begins = contact.move(closed, stamp)
        if begins and not self._is_muted:
            device.tone(CLICK_HZ)
        if not contact.stuck:
            self._write_buffered((_DOWN_LINE if closed else _UP_LINE) % (button, stamp))
        if begins:
            if device.pixels:
                device.pixels.fill(self._white)
                device.pixels.show()
            now = device.now()
            self._click_due, self._flash_due = now + CLICK_MS, now + FLASH_MS

    def _take_lines(self, now: int) -> None:
        content = self._port.read(self._port.in_waiting)
        self._bytes_since_gc += len(content)
        frame = b""
        others = []
        for line in self._incoming.feed(content):
            if line.startswith(b'["ring"'):
                frame = line
            elif line and line != self._page_line:  # A page that is repeated is not drawn again.
                others.append(line)
                if line.startswith(b'["page"'):
                    self._page_line = line
        for line in [frame] + others:  # Only the newest frame is shown, and it goes first.
            try:
                if line:
                    self._handle(decode(line), now)
            except _BAD_MESSAGE_ERRORS:
                continue

    def _handle(self, message: list[Any], now: int) -> None:
        device = self._board
        name = message[0]
        if device.edge_waiting():
            device.poll(self._on_move)
        if name:
            self._heard_at = now
        if name == "ring" and len(message[1]) == len(self._frame):
            self._frame = message[1]
            self._frame_at = now
            # By the end of a flash, the laptop's frames show that press too.
            if self._flash_due == NEVER or self._flash_due < now + _FRAME_MISSED_MS:
                self._show_frame()
        elif name == "sync":
            self._answer_sync(message, now)
        elif name == "page":
            self._sent_page = _DARK  # If the new page is refused, no old secret may stay on show.
            self._sent_page = SentPage(message[1])
        elif name == "seconds":
            self._sent_page.seconds = int(message[1])
        elif name == "mute":
            self._is_muted = bool(message[1])
        elif name in ("link", "link anyway"):
            self._greet()

    def _answer_sync(self, message: list[Any], now: int) -> None:
        device = self._board
        held = [button for button in range(len(device.held)) if device.held[button]]
        self._write_buffered(encode("ok", message[1], device.now(), held))
        if now >= self._greeted_at + _GREET_AGAIN_MS:
            self._send_greeting()

    def _greet(self) -> None:
        # A button that is already down does not count as a press.
        self._contacts = [Contact(down) for down in self._board.held]
        self._send_greeting()

    def _send_greeting(self) -> None:
        self._greeted_at: int = self._board.now()
        self._write_buffered(self._greeting)

    def _show_frame(self) -> None:
        self._flash_due = NEVER
        pixels = self._board.pixels
        try:
            if pixels:
                pixels[:] = self._frame
                pixels.show()
        except _BAD_MESSAGE_ERRORS:
            pass  # The frame did not hold valid colours.

    def _use_spare_time(self, due: int) -> int:
        """Draws until something else needs doing, and returns when the next pass is due."""
        device, console = self._board, self._port
        near, missed = self._frame_at + _FRAME_NEAR_MS, self._frame_at + _FRAME_MISSED_MS
        while not (device.edge_waiting() or console.in_waiting):
            now = device.now()
            if now >= due or near <= now < missed:
                return min(due, max(now, missed))
            if not device.show(self._sent_page):
                frame_is_due = self._frame_at + _COLLECT_WITHIN_MS < now < missed
                if self._bytes_since_gc > _GARBAGE_BYTES and not frame_is_due:
                    self._bytes_since_gc = 0
                    gc.collect()
                break
        return due

    def _write_buffered(self, content: bytes) -> None:
        """Writes what the console will take now, and keeps the rest."""
        content = self._unsent + content
        self._unsent = content[self._port.write(content) or 0 :]
