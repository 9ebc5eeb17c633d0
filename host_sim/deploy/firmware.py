"""The files that go on a drive, taken from the installed packages."""

from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from game.files.declared import LIST_FOLDERS
from game.files.folder import NOTES
from host_sim import UserError
from host_sim.deploy._short_names import shortened
from host_sim.deploy.strip import strip

HERE = Path(__file__).parent.parent
PACKAGES = ("game", "hal")
LISTS = LIST_FOLDERS
# A wheel carries what is at the top of the project in packed/.
TOP = HERE / "packed" if (HERE / "packed").is_dir() else HERE.parent
EXAMPLE_SETTINGS = "settings-example.toml"


def files() -> dict[str, bytes]:
    """Contents by path. code.py comes last, so that a new board starts only once all is copied."""
    found = with_full_names()
    ours = [name for name in found if name.endswith(".py") and not name.startswith("lib/")]
    return found | shortened({name: found[name] for name in ours})


def without_artists_notes(files: dict[str, bytes]) -> dict[str, bytes]:
    """A Pico W has no memory for these notes beside Chart Race, and would warn in every game."""
    return {name: files[name] for name in files if not fnmatch(name, f"artists/*{NOTES}")}


def with_full_names() -> dict[str, bytes]:
    """The same files as `files` gives, before their private names are shortened."""
    sources = _libraries() | {"lib/licenses/pops-buzzer.txt": TOP / "LICENSE"}
    lists = [f"{folder}/[!.]*{suffix}" for folder in LISTS for suffix in (".txt", NOTES)]
    for pattern in [*lists, "safemode.py", EXAMPLE_SETTINGS]:
        sources |= _find(HERE / "drive", pattern)
    for package in PACKAGES:
        sources |= _find(HERE.parent, f"{package}/**/[!.]*.py")
    sources["code.py"] = TOP / "code.py"
    found = {
        name: _stripped(path) if name.endswith(".py") else path.read_bytes()
        for name, path in sources.items()
    }
    # A board needs no empty __init__.py, and would spend 10 ms on importing each.
    return {name: content for name, content in found.items() if content.strip()}


def _find(folder: Path, pattern: str) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}


def _stripped(path: Path) -> bytes:
    try:
        return strip(path.read_bytes())
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path} would not run: {error}") from None


def _libraries() -> dict[str, Path]:
    sources = {}
    for line in (TOP / "lib" / "requirements.txt").read_text().splitlines():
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
