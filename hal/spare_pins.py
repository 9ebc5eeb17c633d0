"""Suggests pins for a board that has no default wiring. The board and deploy both use it."""

from __future__ import annotations

DIGITS = "0123456789"
#: Prefixes of general-purpose pin names, best group first. Other names, such as LED, are in use.
KINDS = (
    ("GP", "GPIO", "IO", "D", "G", "P", "P0_", "P1_", "PA", "PB", "PC"),
    ("A",),
    ("RX", "TX", "MOSI", "MISO", "SCK", "SDA", "SCL"),
)
PARTS = (
    ("BUTTON_PIN", "the big button, to ground; the rest are optional"),
    ("SIDE_PIN", "the side button, to ground"),
    ("PIXEL_PIN", "the ring's data in"),
    ("PIEZO_PIN", "through 330 ohms to a passive piezo, to ground"),
)
BUILT_IN = (
    ("PIEZO_PIN", "BUZZER", "the board's own piezo"),
    ("PIEZO_PIN", "SPEAKER", "the board's own speaker"),
    ("POWER_PIN", "SPEAKER_ENABLE", "switches its amplifier on"),
)


def suggestions(pins: list[list[str]]) -> list[str]:
    """The names of the free pins, best first. `pins` has a list of names for each pin."""
    spare = [names for names in pins if _kind(names) < len(KINDS)]
    return [names[0] for names in sorted(spare, key=_rank)]


def lines_to_add(pins: list[list[str]]) -> str:
    spare = suggestions(pins)
    if not spare:
        return "It has no pin that is plainly free: name one with BUZZER_BUTTON_PIN."
    chosen = {key: (name, use) for (key, use), name in zip(PARTS, spare)}
    for key, name, use in BUILT_IN:
        if any(name in names for names in pins):
            chosen[key] = (name, use)
    lines = ["Add these lines to settings.toml, or name the pins that you wired:"]
    for key in [key for key, _ in PARTS] + ["POWER_PIN"]:
        if key in chosen:
            name, use = chosen[key]
            lines.append(f'  BUZZER_{key} = "{name}"  # {use}')
    return "\n".join(lines)


def _kind(names: list[str]) -> int:
    """The highest index in KINDS among a pin's names; len(KINDS) if any name is not there."""
    worst = 0
    for name in names:
        kinds = [kind for kind in range(len(KINDS)) if name.rstrip(DIGITS) in KINDS[kind]]
        worst = max(worst, kinds[0] if kinds else len(KINDS))
    return worst


def _rank(names: list[str]) -> tuple[int, bool, int, str]:
    """Low numbers first, as an ESP32's highest are only inputs. But 0 and 1 often have a job."""
    number = int(names[0][len(names[0].rstrip(DIGITS)) :] or 0)
    kind = _kind(names)
    return kind, kind == 0 and number < 2, number, names[0]
