"""`buzzer deploy`: installs the firmware, and says what it did and what comes next."""

from pathlib import Path

from game.files import settings_file
from hal import boards
from host_sim import UserError, counted, few
from host_sim.deploy import (
    _compiler,
    checks,
    conversion,
    drives,
    firmware,
    install,
    own_files,
    pins,
)
from host_sim.deploy.manifest import MANIFEST
from host_sim.deploy.own_files import Given


def deploy(
    path: Path | None,
    dry_run: bool,
    given: Given,
    source: bool = False,
    progress: install.Progress = lambda done, count: None,
) -> None:
    drive = drives.inspect(path or drives.find())
    files = firmware.files()
    own, notes = own_files.gather(given, drive.path, files, drive.board_id)
    converted = conversion.convertible(drive.path)
    for name, (content, encoding) in converted.items():
        own.setdefault(name, content.encode())
        notes.append(
            f"{'Would convert' if dry_run else 'Converted'} {name} from {encoding} to UTF-8"
        )
    if drive.board_id == _compiler.PICO_W:
        files = firmware.without_artists_notes(files)
        notes.append("A Pico W has room for the artists' songs only while it is linked.")
    why_source = "--source asks for it" if source else _compiler.obstacle(drive.version)
    if why_source:
        notes.append(f"The firmware goes as source, which is slower to start: {why_source}.")
        if drive.board_id == _compiler.PICO_W:
            notes.append("From source, a Pico W may have no room for Chart Race or for categories.")
    steps = install.plan(
        drive.path, files if why_source else _compiler.compiled(files, drive.board_id), own
    )
    if install.SETTINGS in converted:
        steps.back_up.append(install.SETTINGS)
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
        findings = checks.findings(drive, files)
    for finding in findings:
        print(f"Warning: {finding}")
    board = boards.find(drive.board_id)
    print(f"\n{pins.advice(board, chosen.pins, drive.board_id)}\n")
    print(board.choice)
    print("Nothing was written." if dry_run else "Now eject the drive and replug the board.")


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
        if name == checks.CUES:
            print(f"  {checks.TUNE_HINT}")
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


def _say_where_theirs_went(steps: install.Plan) -> None:
    for name in ("main.py", "main.txt"):
        if (steps.drive / name).is_file():
            print(f"Your {name} stays, but code.py now runs in its place.")
    # The run that made an earlier backup may have been cut short before it could say so.
    for folder in sorted(steps.drive.glob("backup-[0-9]*")) if steps.write else []:
        names = sorted(path.name for path in folder.glob("*") if not path.name.startswith("._"))
        if folder.name != steps.backup_folder and names:
            print(f"An earlier run backed up {few(names)} to {folder.name}/")
