"""Marks for tests of what Windows, or Wine, cannot do."""

import os

import pytest


def not_on_windows(reason):
    return pytest.mark.skipif(os.name == "nt", reason=reason)


needs_links = not_on_windows("Windows lets only an administrator make a symbolic link")
needs_modes = not_on_windows("Windows has no modes on files")
