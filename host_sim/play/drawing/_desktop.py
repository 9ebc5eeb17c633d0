"""Where the displays lie, and what to tell a host who has only one."""

import sys

import pygame

_CENTRED_ON = 0x2FFF0000  # Add a display's number, and SDL centres a window on that display.
_HOW_TO_EXTEND = {
    "win32": "press Windows+P, choose Extend, and press D",
    # On macOS, SDL lists the displays only as it starts.
    "darwin": "turn mirroring off under Displays, then quit and start again; the game is kept",
}


def centred_on(display: int) -> tuple[int, int]:
    return _CENTRED_ON + display, _CENTRED_ON + display


def areas() -> list[pygame.Rect]:
    """pygame does not say where displays lie, so a hidden window is put on each to see."""
    found = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = pygame.Window(size=(2, 2), position=centred_on(display), hidden=True)
        found.append(pygame.Rect((0, 0), size).move_to(center=probe.position))
        probe.destroy()
    return found


def halves(area: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect]:
    """Two windows side by side, with room for their borders."""
    width = area.w // 2 - area.w // 80
    window = pygame.Rect(0, 0, width, width * 9 // 16)
    left, right = area.centerx - area.w // 4, area.centerx + area.w // 4
    return window.move_to(center=(left, area.centery)), window.move_to(center=(right, area.centery))


def advice() -> str:
    how = _HOW_TO_EXTEND.get(sys.platform, "extend the desktop to it, and press D")
    return f"There is only one screen. For a TV, {how}."
