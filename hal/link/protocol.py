"""The lines that both ends of a link send. docs/link-protocol.md says what each message means."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
LONGEST_LINE = 4096
LINK_TIMEOUT_MS = 1000  # A buzzer that has heard nothing for this long plays alone again.


def encode(*message: object) -> bytes:
    """The leading newline ends any partial line. JSON escapes Ctrl-C, which would stop a board."""
    return b"\n" + json.dumps(message).encode() + b"\n"


def decode(line: bytes) -> list[Any]:
    """The message on a line, or [""] if the line is not a message."""
    if line.startswith(b'["') and len(line) <= LONGEST_LINE:
        try:
            return json.loads(line)  # type: ignore[no-any-return]
        except (ValueError, RuntimeError):  # RuntimeError: the brackets nest too deep.
            pass
    return [""]


class Lines:
    """Finds the lines in a stream that may be cut anywhere, or have no line end at all."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, content: bytes) -> list[bytes]:
        lines = (self._unfinished + content).split(b"\n")
        self._unfinished = lines.pop()
        if len(self._unfinished) > LONGEST_LINE:
            self._unfinished = b"?"  # So that the rest of this line cannot parse as a message.
        return lines
