"""The files that go on a drive, taken from the installed packages."""

from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from game.files.declared import LIST_FOLDERS, OUR_LISTS
from game.files.folder import NOTES
from host_sim import SHIPPED, UserError
from host_sim.deploy._short_names import shortened
from host_sim.deploy.strip import strip

HERE = Path(__file__).parent.parent
PACKAGES = ("game", "hal")
LISTS = LIST_FOLDERS
# A wheel carries what is at the top of the project in packed/.
TOP = HERE / "packed" if (HERE / "packed").is_dir() else HERE.parent
_REQUIREMENTS = TOP / "lib" / "requirements.txt"
EXAMPLE_SETTINGS = "settings-example.toml"


def real_files() -> dict[str, bytes]:
    """The project's own files, by path on a drive.

    code.py comes last, so that a new board starts only once all is copied.
    """
    paths = _libraries() | {"lib/licenses/pops-buzzer.txt": TOP / "LICENSE"}
    for folder in LISTS:
        paths |= _find(SHIPPED, f"{folder}/[!.]*.txt") | _find(SHIPPED, f"{folder}/[!.]*{NOTES}")
    paths |= {name: HERE / "drive" / name for name in ("safemode.py", EXAMPLE_SETTINGS)}
    for package in PACKAGES:
        paths |= _find(HERE.parent, f"{package}/**/[!.]*.py")
    paths["code.py"] = TOP / "code.py"
    return {name: path.read_bytes() for name, path in paths.items()}


def files() -> dict[str, bytes]:
    """The same files made compact, to save a board's memory. code.py stays readable."""
    found = real_files()
    modules = [name for name in found if name.endswith(".py") and name != "code.py"]
    found |= {name: _stripped(name, found[name]) for name in modules}
    found |= shortened({name: found[name] for name in modules if not name.startswith("lib/")})
    found["code.py"] = found["code.py"].rsplit(b"\nelse:", 1)[0]  # That is for computers.
    # A board needs no empty __init__.py, and would spend 10 ms on importing each.
    return {name: content for name, content in found.items() if content.strip()}


def in_a_clone() -> dict[str, bytes]:
    """The files by path as a plain copy has them, in which the lists are inside game/."""
    found = {"lib/requirements.txt": _REQUIREMENTS.read_bytes()}
    for name, content in real_files().items():
        found[f"{OUR_LISTS}/{name}" if name.partition("/")[0] in LISTS else name] = content
    return found


def without_artists_notes(files: dict[str, bytes]) -> dict[str, bytes]:
    """A Pico W has no memory for these notes beside Chart Race, and would warn in every game."""
    return {name: files[name] for name in files if not fnmatch(name, f"artists/*{NOTES}")}


def _find(folder: Path, pattern: str) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}


def _stripped(name: str, source: bytes) -> bytes:
    try:
        return strip(source)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{name} would not run: {error}") from None


def _libraries() -> dict[str, Path]:
    sources = {}
    for line in _REQUIREMENTS.read_text().splitlines():
        if name := line.partition("#")[0].strip():
            try:
                installed = metadata.files(name) or []
            except metadata.PackageNotFoundError:
                raise UserError(f"{name} is not installed; run: pip install {name}") from None
            for file in installed:
                if file.suffix == ".py" and file.parts[0] != "..":
                    sources[f"lib/{file}"] = Path(str(file.locate()))
                elif file.name == "LICENSE":
                    sources[f"lib/licenses/{name}.txt"] = Path(str(file.locate()))
    return sources
