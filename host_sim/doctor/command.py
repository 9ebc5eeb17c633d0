"""`buzzer doctor`. Each check gives the exit status: 0 if all is well, and 1 if not."""

from pathlib import Path

from game.files.declared import PREFIX
from game.files.settings import Settings
from game.games import OWN_FOLDER
from hal import boards
from host_sim import UserError, counted, my_games, settings_edit
from host_sim.deploy import checks, drives, firmware_checks, install, pins
from host_sim.deploy.strip import strip
from host_sim.doctor import console
from host_sim.doctor.buttons import ButtonSearch
from host_sim.doctor.layout import Layout
from host_sim.doctor.outputs import OutputTrials
from host_sim.doctor.questions import confirm


def check_drive(path: Path | None) -> int:
    drive = drives.identify(path or drives.find("doctor"))
    problem_count = _print_findings(drive)
    unchecked = "" if drive.fault else pins.why_unchecked(drive.board_id)
    if unchecked:
        print(f"Note: {unchecked}")
    if problem_count:
        print(f"Found {counted(problem_count, 'problem')}.")
        return 1
    without_cards = checks.games_without_cards(drive.path)
    for line in without_cards:
        print(f"Note: {line}")
    verdict = "The rest is well" if without_cards or unchecked else "All is well"
    print(f"{verdict}: the firmware, the settings, {checks.count_lists(drive.path)}.")
    print("To check the parts too, run: buzzer doctor --wiring")
    return 0


def check_wiring(path: Path | None, port: str | None) -> int:
    drive = _drive_if_any(path)
    if drive:
        _print_findings(drive)
    with console.connect(port or console.find_port(drive.uid if drive else "")) as board_console:
        try:
            layout = _try_parts(board_console, drive)
        except console.BoardError as error:
            raise UserError(
                f"the board could not run the check ({error}). It needs CircuitPython"
                f" {'.'.join(map(str, drives.OLDEST))} or later, with keypad"
            ) from None
        is_saved = not layout.changes or _offer_to_save(layout.changes, drive)
    print("\nThe board is running its program again.")
    problems_left = layout.faults
    if not is_saved:
        problems_left += 1
    if drive:
        problems_left += len(checks.findings(drive))
    if problems_left:
        print(f"{counted(problems_left, 'problem')} left; see above.")
        return 1
    print("All is well.")
    return 0


def _try_parts(board_console: console.Console, drive: drives.Drive | None) -> Layout:
    board_console.run(strip(Path(__file__).with_name("probe.py").read_bytes()))
    board_id, uid = board_console.call("identity")
    if drive and (drive.board_id not in ("", board_id) or drive.uid not in ("", uid)):
        raise UserError(f"that console is not {drive.path}'s. Name its own with --port")
    settings = checks.settings_on(drive.path) if drive else Settings()
    layout = Layout(boards.find(board_id), settings, board_console.call("pins"))
    ButtonSearch(board_console, layout).run()
    OutputTrials(board_console, layout).run()
    layout.leave_out_parts_with_no_pin()
    return layout


def _print_findings(drive: drives.Drive) -> int:
    """Returns how many there were."""
    my_games.look_in(drive.path / OWN_FOLDER)
    found = checks.findings(drive)
    print(drive)
    for name in firmware_checks.edited(drive.path):
        print(f"Note: {name} is your own edit")
    for finding in found:
        print(f"Problem: {finding}")
    return len(found)


def _drive_if_any(path: Path | None) -> drives.Drive | None:
    if not path and not drives.candidates():
        print("No CIRCUITPY drive found, so this goes by the default settings.")
        return None
    return drives.identify(path or drives.find("doctor --wiring"))


def _offer_to_save(changes: dict[str, str | int], drive: drives.Drive | None) -> bool:
    """Offers to write the changes to the settings, and says whether they were written."""
    typed = {
        PREFIX + key: str(value) if isinstance(value, int) else f'"{value}"'
        for key, value in changes.items()
    }
    print(f"\nThese lines belong in {install.SETTINGS}:")
    for key, value in typed.items():
        print(f"  {key} = {value}")
    if not drive or not confirm("Write them, and keep its other lines?"):
        return False
    path = drive.path / install.SETTINGS
    try:
        content = settings_edit.read(path) if path.is_file() else b""
        merged = settings_edit.merge(content, typed)
        install.carry_out(install.Plan(drive.path, "", write={install.SETTINGS: merged}))
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}. Add them by hand") from None
    print(f"Wrote {path}. Eject the drive before you unplug the board, or that may be lost.")
    return True
