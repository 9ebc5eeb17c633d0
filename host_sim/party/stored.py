"""A small JSON file that the party keeps for itself. A damaged one is named, and set aside."""

import json
from collections.abc import Callable
from typing import Any

from host_sim import UserError
from host_sim.party.folder import PartyFolder

_VERSION = 1
_MAX_BYTES = 50_000_000


class Stored:
    def __init__(self, folder: PartyFolder, name: str, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._name = name
        self._warn = warn

    def read(self, shape: dict[str, Any]) -> dict[str, Any]:
        """Returns the file's fields, or {} if it is missing or does not match `shape`."""
        path = self._folder.find(self._name)
        if not (path and path.exists()):
            return {}
        try:
            with open(path, "rb") as file:
                fields: dict[str, Any] = json.loads(file.read(_MAX_BYTES))
            if _has_shape(fields, shape) and fields.get("version") == _VERSION:
                return fields
        except (OSError, ValueError, RecursionError):
            pass
        try:
            outcome = f"it is now {self._folder.set_aside(path)}"
        except UserError:
            outcome = "it is not used"
        self._warn(f"{path} is damaged or from a later version; {outcome}")
        return {}

    def write(self, fields: dict[str, Any]) -> None:
        """Raises UserError."""
        content = json.dumps({"version": _VERSION} | fields).encode() + b"\n"
        self._folder.save(self._folder.place(self._name), content)

    def delete(self) -> None:
        self._folder.save(self._folder.place(self._name), None)


def _has_shape(value: object, shape: Any) -> bool:
    """A shape is a type, [shape] for a list, {str: shape} for a mapping, or {field: shape}."""
    if isinstance(shape, list):
        return isinstance(value, list) and all(_has_shape(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return isinstance(value, shape)
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(_has_shape(item, shape[str]) for item in value.values())
    return all(_has_shape(value.get(field), shape[field]) for field in shape)
