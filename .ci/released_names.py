"""Fails if code that was written against a release could no longer import or call something.

Usage: released_names.py COMMIT...
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from shutil import copytree
from typing import Any

import griffe

from host_sim._old_paths import OLD_PATHS

PACKAGES = ("game", "hal", "host_sim")


class Unpacking(griffe.Extension):
    """On its own, griffe overlooks the names in `A, B = 0, 1`."""

    def on_members(self, *, node: Any, obj: griffe.Object, **_: Any) -> None:
        for line in node.body:
            if isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Tuple):
                for name in map(ast.unparse, line.targets[0].elts):
                    obj.set_member(name, griffe.Attribute(name))


def load(folder: Path) -> griffe.ModulesCollection:
    """Old paths become files in their places, since griffe runs nothing."""
    for path in list(folder.rglob("_moved/*.py")):
        path.rename(path.parent.parent / path.name)
    loader = griffe.GriffeLoader(
        extensions=griffe.load_extensions(Unpacking), search_paths=[folder], allow_inspection=False
    )
    for package in PACKAGES:
        loader.load(package, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    return loader.modules_collection


def public_names(module: griffe.Object) -> Iterator[griffe.Object]:
    """Those that a module, its submodules and its classes define, as opposed to import."""
    for name, member in module.members.items():
        if isinstance(member, griffe.Alias) or name.startswith("_") or name == "TYPE_CHECKING":
            continue
        if member.runtime:
            yield member
        if member.is_module or member.is_class and member.runtime:
            yield from public_names(member)


def call_of(thing: griffe.Object) -> griffe.Module:
    """A module with only the function or the constructor, so that nothing else is compared."""
    module = griffe.Module("call")
    if isinstance(thing, (griffe.Function, griffe.Class)):
        # A constructor's first parameter is self.
        given = list(thing.parameters)[1:] if thing.is_class else thing.parameters
        module.set_member("call", griffe.Function("call", parameters=griffe.Parameters(*given)))
    return module


def breaks(old: griffe.Object, today: griffe.ModulesCollection) -> Iterator[str]:
    try:
        found = today[old.path]
        new = found.final_target if found.is_alias else found
    except (KeyError, griffe.AliasResolutionError):
        yield "is gone"
        return
    if not (found.runtime and new.runtime):
        yield "is there only for type checkers"
    if new.is_attribute:  # It may hold a function, which griffe cannot see.
        return
    for change in griffe.find_breaking_changes(call_of(old), call_of(new)):
        if change.kind is not griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT:
            parameter = change.old_value or change.new_value
            yield f"{change.kind.value.lower()}: {getattr(parameter, 'name', '')}"


def write_old_paths(folder: Path) -> None:
    for old, sources in OLD_PATHS.items():
        pairs = [source.partition(":")[::2] for source in sources]
        lines = [
            f"from host_sim.{at} import {','.join(names.split()) or '*'}" for at, names in pairs
        ]
        Path(folder, "host_sim", *old.split(".")).with_suffix(".py").write_text("\n".join(lines))


def main(scratch: Path, commits: list[str]) -> int:
    for package in PACKAGES:
        copytree(package, scratch / "today" / package)
    write_old_paths(scratch / "today")
    today, failed = load(scratch / "today"), False
    for commit in commits:
        archive = subprocess.check_output(["git", "archive", f"--prefix={commit}/", commit])
        subprocess.run(["tar", "-x", "-C", scratch], input=archive, check=True)
        release = load(scratch / commit)
        names = [name for package in PACKAGES for name in public_names(release[package])]
        found = [f"{name.path} {cause}" for name in names for cause in breaks(name, today)]
        print(*found, f"{commit}: {len(names)} released names, {len(found)} breaks", sep="\n")
        failed |= bool(found)
    return failed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder), sys.argv[1:]))
