"""The four things that the README says to drag to a drive."""

import shutil

from tests.table import ROOT


def copy_from_clone(drive):
    for folder in ("lib", "hal", "game"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, drive / folder, ignore=ignore, dirs_exist_ok=True)
    shutil.copy(ROOT / "code.py", drive)
    return drive
