"""`buzzer deploy`: installs the firmware, and says what it did and what comes next."""

from pathlib import Path

from game.files import settings_file
from game.files.declared import OUR_LISTS
from hal import boards
from host_sim import UserError, childrens_set, counted, few
from host_sim.deploy import (
    _race_lists,
    checks,
    conversion,
    drives,
    edits,
    firmware,
    form,
    install,
    own_files,
    pins,
    plain_copy,
    wiring,
)
from host_sim.deploy._compiler import PICO_W
from host_sim.deploy.form import Form
from host_sim.deploy.manifest import MANIFEST, contents
from host_sim.deploy.own_files import Given

_EDIT_HINT = "An edit lasts on a drive that has source (--source), until our own file changes."


def deploy(
    path: Path | None,
    dry_run: bool,
    given: Given,
    asked_for: Form = Form.AS_BEFORE,
    progress: install.Progress = lambda done, count: None,
) -> None:
    drive = drives.inspect(path or drives.find())
    steps, own, notes = _plan(drive, given, asked_for, dry_run)
    print(drive, *notes, sep="\n")
    if not dry_run:
        _carry_out(steps, progress)
    _say_steps(steps, dry_run)
    _say_where_theirs_went(steps)
    if dry_run and install.SETTINGS in own:
        chosen = settings_file.parse(own[install.SETTINGS], install.SETTINGS)
    else:
        chosen = checks.settings_on(drive.path)
    if dry_run:
        findings = checks.of_own_files(drive, chosen, steps.write)
    else:
        findings = checks.findings(drive)
    for finding in findings:
        print(f"Warning: {finding}")
    board = boards.find(drive.board_id)
    if unchecked := pins.why_unchecked(drive.board_id):
        print(f"Note: {unchecked}")
    print(f"\n{wiring.advice(board, chosen, drive.board_id)}\n")
    print(wiring.how_to_choose_a_game(board))
    print("Nothing was written." if dry_run else "Now eject the drive and replug the board.")


def _plan(
    drive: drives.Drive, given: Given, asked_for: Form, dry_run: bool
) -> tuple[install.Plan, dict[str, bytes], list[str]]:
    """The steps, the user's own files among them, and what to say about both."""
    record = plain_copy.installed(drive.path)
    edited = edits.find(drive.path, record)
    why_source = form.why_source_is_wanted(drive, asked_for, list(edited))
    files, form_notes = form.files_for(drive, why_source)
    own, notes = own_files.gather(given, drive.path, files, drive.board_id)
    converted = conversion.convertible(drive.path)
    for name, (content, encoding) in converted.items():
        own.setdefault(name, content.encode())
        notes.append(
            f"{'Would convert' if dry_run else 'Converted'} {name} from {encoding} to UTF-8"
        )
    settings = own.get(install.SETTINGS, contents(drive.path / install.SETTINGS) or b"")
    files |= _childrens_files(settings, drive)
    kept = {name: edited[name] for name in edited if name in files}
    library = edits.own_library(drive.path, record)
    if any(files.get(name) != content for name, content in library.items()):
        files = {name: files[name] for name in files if name not in edits.LIBRARY}
        kept |= library
    moved_lists = plain_copy.changed_lists(drive.path)
    steps = install.plan(drive.path, files, moved_lists | kept | own, bool(why_source))
    if mended := _race_lists.mended(settings, files, own, _race_lists.files_afterwards(steps)):
        own[install.SETTINGS], note = mended
        notes.append(note)
        steps = install.plan(drive.path, files, moved_lists | kept | own, bool(why_source))
    steps.keep += [*kept, *(name for name in moved_lists if name not in own)]
    originals = [f"{OUR_LISTS}/{name}" for name in moved_lists]
    steps.back_up += [name for name in originals if not steps.moves(name)]
    if install.SETTINGS in converted:
        steps.back_up.append(install.SETTINGS)
    return steps, own, notes + form_notes


def _childrens_files(settings: bytes, drive: drives.Drive) -> dict[str, bytes]:
    """The children's set, if the settings name it. A later deploy removes it once they do not."""
    files = childrens_set.files_for(settings)
    return firmware.without_artists_notes(files) if drive.board_id == PICO_W else files


def _carry_out(steps: install.Plan, progress: install.Progress) -> None:
    try:
        install.carry_out(steps, progress)
    except OSError as error:
        moved = f", some of them in {steps.backup_folder}/" if steps.back_up else ""
        raise UserError(
            f"the copy to {steps.drive} was cut short: {error.strerror}. Your own files are"
            f" safe{moved}. Replug the board and run this again"
        ) from None


def _say_steps(steps: install.Plan, dry_run: bool) -> None:
    def say(done: str, planned: str, what: str) -> None:
        print(f"{'Would ' + planned if dry_run else done} {what}")

    for name in steps.back_up:
        why = f": it hides {steps.hiding[name]}" if name in steps.hiding else ""
        say("Backed up", "back up", f"{name} to {steps.backup_folder}/{name}{why}")
    if any(map(_is_module, steps.back_up)):
        print(f"  {_EDIT_HINT}")
    if steps.remove:
        say("Removed", "remove", f"{few(steps.remove)}, which an earlier deploy left")
    if steps.litter:
        say("Removed", "remove", f"{counted(len(steps.litter), 'hidden ._ file')} of macOS's")
    for name in steps.keep:
        say("Kept", "keep", f"your own {name}")
    for name in steps.leave_out:
        say("Left out", "leave out", f"{name}, which you deleted")
    names = [name for name in steps.write if name != MANIFEST]
    if names:
        places = dict.fromkeys(name.split("/")[0] + "/" if "/" in name else name for name in names)
        say("Wrote", "write", f"{counted(len(names), 'file')}: {', '.join(places)}")
    else:
        print("The firmware is up to date.")


def _is_module(name: str) -> bool:
    return name.endswith(".py") and name.startswith(("game/", "hal/"))


def _say_where_theirs_went(steps: install.Plan) -> None:
    for name in ("main.py", "main.txt"):
        if (steps.drive / name).is_file():
            print(f"Your {name} stays, but code.py now runs in its place.")
    # The run that made an earlier backup may have been cut short before it could say so.
    for folder in sorted(steps.drive.glob("backup-[0-9]*")) if steps.write else []:
        names = sorted(path.name for path in folder.glob("*") if not path.name.startswith("._"))
        if folder.name != steps.backup_folder and names:
            print(f"An earlier run backed up {few(names)} to {folder.name}/")
