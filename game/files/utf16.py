"""Reads UTF-16, as Windows's tools save it."""

import struct


def utf16_order(head: bytes) -> str:
    """The byte order of a file that starts with `head`, or nothing if it is not UTF-16."""
    if head[:2] == b"\xff\xfe" or head[1:2] == b"\0":
        return "little"
    return "big" if head[:2] == b"\xfe\xff" or head[:1] == b"\0" else ""


def utf16_to_utf8(raw: bytes, order: str) -> bytes:
    units = struct.unpack_from(f"{'<' if order == 'little' else '>'}{len(raw) // 2}H", raw)
    utf8 = bytearray()
    for unit in units:
        if unit < 0x80:  # A board is slow to make strings.
            utf8.append(unit)
        else:
            utf8 += b"?" if 0xD800 <= unit < 0xE000 else chr(unit).encode()
    return bytes(utf8)
