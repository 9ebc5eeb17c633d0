"""The `buzzer` command."""

import argparse
import io
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import __version__, games
from game.files import settings
from host_sim import UserError, _column_prompt, complain, lists, my_games, party
from host_sim.party.folder import usual_path
from host_sim.scripts import runner, script

HERE = Path(__file__).parent
EXAMPLES = HERE / "examples"
GAME_NAMES = ", ".join(games.NAMES)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else "--"
    if first.startswith("--") and first not in ("--help", "--version"):
        arguments = ["play", *arguments]
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A word may have letters that the console lacks.
    places = list(games.own_places)
    try:
        my_games.look_in()  # A my_games/ that happens to be in the current folder is never run.
        status: int = options.command(options) or 0
        if sys.stdout:
            sys.stdout.flush()
        return status
    except UserError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        _drop_output()
        return 0
    except OSError as error:
        complain(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        _drop_output()
        return 2
    finally:
        games.own_places[:] = places


def _drop_output() -> None:
    """Discards unwritten output, or Python would retry it on exit and print the error."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="buzzer", description="A party-game buzzer.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    reading = argparse.ArgumentParser(add_help=False)
    reading.add_argument(
        "--party", metavar="DIR", type=Path, help="a folder of settings, lists and my_games/"
    )
    reading.add_argument(
        "--column",
        metavar="NAME",
        action="append",
        default=[],
        help="the column or JSON key of a list that holds the entries; may be repeated",
    )
    reading.add_argument(
        "--note",
        metavar="NAME",
        action="append",
        default=[],
        help="the column that holds the cards' notes, or none; may be repeated",
    )
    reading.add_argument(
        "--by", metavar="NAME", help="the column of the categories; or columns, rows or none"
    )

    playing = argparse.ArgumentParser(add_help=False, parents=[reading])
    playing.add_argument("--game", help=f"one of {GAME_NAMES}; or your own FILE.py")
    playing.add_argument("--settings", metavar="FILE", help="a settings.toml, as on the board")
    playing.add_argument(
        "--words",
        metavar="PATH",
        action="append",
        default=[],
        help="a list, spreadsheet or playlist, or a folder of them; may be repeated",
    )

    play = commands.add_parser("play", parents=[playing], help="play in a window (the default)")
    play.add_argument(
        "--port",
        default="",
        help="the port or pyserial URL of a buzzer to link, or none; found if left out",
    )
    play.set_defaults(command=_play)

    run = commands.add_parser("run", parents=[playing], help="play a script on a counted clock")
    run.add_argument("script", metavar="SCRIPT", help="a file, or - for standard input")
    run.add_argument("--json", action="store_true", help="print one JSON object for each event")
    run.add_argument("--seed", metavar="N", type=int, help="deal the same every time")
    run.set_defaults(command=_run)

    deploy = commands.add_parser(
        "deploy", parents=[reading], help="install the firmware on a board"
    )
    target = deploy.add_mutually_exclusive_group()
    target.add_argument("drive", metavar="DRIVE", nargs="?", type=Path, help="found if left out")
    target.add_argument("--zip", metavar="FILE", type=Path, help="make a zip to copy by hand")
    deploy.add_argument("--dry-run", action="store_true", help="only say what would be done")
    form = deploy.add_mutually_exclusive_group()
    form.add_argument(
        "--source", action="store_true", help="write files that you can edit, from now on"
    )
    form.add_argument(
        "--compiled", action="store_true", help="go back to .mpy files, which start faster"
    )
    deploy.add_argument("--settings", metavar="FILE", type=Path, help="settings to check and copy")
    deploy.add_argument(
        "--game",
        metavar="GAME",
        type=Path,
        action="append",
        default=[],
        help="the game to start with: a name, or a FILE.py of your own to check and copy to"
        " my_games/. With several files, also give the name of one",
    )
    deploy.add_argument(
        "--words",
        metavar="PATH",
        type=Path,
        action="append",
        help="a list, spreadsheet or playlist to copy, or a folder of them; may be repeated."
        " It is for the game that --game names; or else a playlist is for Chart Race, and any"
        " other list for Catch Phrase",
    )
    deploy.set_defaults(command=_deploy)

    doctor = commands.add_parser("doctor", help="find out why a buzzer does not work")
    doctor.add_argument("drive", metavar="DRIVE", nargs="?", type=Path, help="found if left out")
    doctor.add_argument("--wiring", action="store_true", help="try each part, with your help")
    doctor.add_argument("--port", help="the board's console for --wiring: a port or pyserial URL")
    doctor.set_defaults(command=_doctor)
    return parser


@contextmanager
def _set_up(
    options: argparse.Namespace, path: Path | None, may_ask: bool = True, forgiving: bool = False
) -> Iterator[tuple[party.Party, settings.Settings]]:
    file = Path(options.settings) if options.settings else None
    words = [Path(text) for text in options.words if text]
    ask = _column_prompt.asker() if may_ask else None
    the_party = party.Party(
        path, options.game or "", file, words, _choices(options), ask, forgiving=forgiving
    )
    chosen = the_party.settings()
    with my_games.blamed(the_party.game):
        yield the_party, chosen


def _choices(options: argparse.Namespace) -> lists.Choices:
    by = [options.by] if options.by else []
    return lists.Choices(options.column, options.note, by, progress=_column_prompt.show_progress)


def _party(options: argparse.Namespace) -> Path | None:
    path: Path | None = options.party
    if path and not path.is_dir():
        raise UserError(
            f"{path}: no such folder; --party takes one that is laid out like the drive"
        )
    return path


def _read_script(path: str) -> script.Script:
    if path != "-":
        with open(path, "rb") as file:
            return script.parse(file.read(script.MAX_BYTES + 1), path)
    if not sys.stdin:
        raise UserError("standard input is closed; name a script file instead of -")
    return script.parse(sys.stdin.buffer.read(script.MAX_BYTES + 1), "<stdin>")


def _run(options: argparse.Namespace) -> None:
    if not sys.stdout:
        raise UserError("standard output is closed, so the events have nowhere to go")
    report = runner.print_json if options.json else runner.print_plain
    _seed(options.seed)  # A game of the user's own may draw as it loads.
    may_ask = options.script not in ("-", "/dev/stdin")
    with _set_up(options, _party(options), may_ask) as (the_party, chosen):
        _seed(options.seed)  # Reading the lists has drawn random numbers too.
        runner.ScriptHal(_read_script(options.script), report).play(the_party.game, chosen)


def _seed(seed: int | None) -> None:
    if seed is not None:
        random.seed(seed)


# Each command imports what only it needs, so that `run` starts at once.
def _play(options: argparse.Namespace) -> None:
    from host_sim.play import launch

    with _set_up(options, _party(options) or usual_path(), forgiving=True) as (the_party, chosen):
        game = the_party.game
        is_named = options.game or chosen.game == game or options.words
        if launch.play(game, chosen, the_party, options.port, not is_named):
            return
        print("No display and no terminal, so here is an example round:")
        example = EXAMPLES / f"{game}.txt"
        steps = _read_script(str(example)) if example.exists() else script.parse(b"1 tap", "")
        runner.ScriptHal(steps, runner.print_plain).play(game, chosen)


def _deploy(options: argparse.Namespace) -> None:
    from host_sim import deploy

    for game in games.NAMES:  # A board does not check our own games' tables, so deploy does.
        my_games.load(game)
    given = deploy.Given(
        options.settings,
        options.words or (),
        options.game,
        _party(options),
        _choices(options),
        _column_prompt.asker(),
    )
    form = deploy.Form.AS_BEFORE
    if options.source or options.compiled:
        form = deploy.Form.SOURCE if options.source else deploy.Form.COMPILED
    if options.zip:
        deploy.make_zip(options.zip, options.dry_run, given, form)
    else:
        deploy.deploy(options.drive, options.dry_run, given, form)


def _doctor(options: argparse.Namespace) -> int:
    from host_sim.doctor import command

    if options.wiring or options.port:
        return command.check_wiring(options.drive, options.port)
    return command.check_drive(options.drive)
