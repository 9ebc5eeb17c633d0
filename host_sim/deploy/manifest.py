"""The record, on the drive, of the digest of each file that was installed."""

import hashlib
import json
import os
import re
from pathlib import Path

from host_sim import UserError

MANIFEST = ".pops-buzzer.json"
MANIFEST_FORMAT = 1
#: A single file or folder name that means the same on every operating system.
PLAIN_NAME = re.compile(r"[^\0-\x1f\\:.][^\0-\x1f\\:]*(?<![. ])")
NEVER_INSTALLED = ("settings.toml", "boot_out.txt", "boot.py")
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


def manifest(files: dict[str, bytes], source: bool = False) -> bytes:
    """`source` is whether the user wants later deploys to write source too."""
    return _encoded(source, files=_digests(files))


def interim_manifest(record: dict[str, str], files: dict[str, bytes], source: bool) -> bytes:
    """Also lists the files to come, so that they count as ours if the copy is interrupted."""
    return _encoded(source, files=record, coming=_digests(files))


def stays_source(drive: Path) -> bool:
    try:
        return json.loads(contents(drive / MANIFEST) or b"")["source"] is True
    except _DAMAGE:
        return False


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def installed(drive: Path) -> dict[str, str]:
    """Digests by path. If the manifest is missing or damaged, no file counts as ours."""
    try:
        record = json.loads(contents(drive / MANIFEST) or b"")
        if record["format"] > MANIFEST_FORMAT:
            raise UserError(f"{drive} was set up by a newer pops-buzzer; use that one")
        digests: dict[str, str] = record["files"]
        coming = record.get("coming", {})
        if (
            record["format"] == MANIFEST_FORMAT
            and _could_be_ours(drive, digests)
            and _could_be_ours(drive, coming)
        ):
            return digests | _already_written(drive, coming)
    except _DAMAGE:
        pass
    return {}


def contents(path: Path) -> bytes | None:
    """A plain file's bytes, or None for anything else, since reading a pipe would hang."""
    return path.read_bytes() if os.path.isfile(path) else None


def _already_written(drive: Path, coming: dict[str, str]) -> dict[str, str]:
    """The digests of the files that an interrupted copy had finished writing."""
    written = {}
    for name, recorded in coming.items():
        content = contents(drive / name)
        if content is not None and digest(content) == recorded:
            written[name] = recorded
    return written


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: digest(content) for name, content in files.items()}


def _encoded(source: bool, **parts: dict[str, str]) -> bytes:
    return json.dumps({"format": MANIFEST_FORMAT, "source": source, **parts}, indent=0).encode()


def _could_be_ours(drive: Path, digests: dict[str, str]) -> bool:
    """False if deploy cannot have written these entries, such as a path outside the drive."""
    if len({name.lower() for name in digests}) != len(digests):
        return False  # Two names differ only in case.
    top = drive.resolve()
    folders = {drive / name.rpartition("/")[0] for name in digests}
    links = [drive / name for name in digests if (drive / name).is_symlink()]
    if not all(path.resolve().is_relative_to(top) for path in [*folders, *links]):
        return False
    return all(
        all(PLAIN_NAME.fullmatch(part) for part in name.split("/"))
        and name.lower() not in NEVER_INSTALLED
        and re.fullmatch("[0-9a-f]{16}", recorded)
        for name, recorded in digests.items()
    )
