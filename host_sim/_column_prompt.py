"""Asks the importer's questions at the command line, and shows its progress."""

import sys
from pathlib import Path

from host_sim import UserError, complain, lists


def asker() -> lists.Ask | None:
    """A way to ask the user, or None if there is no terminal."""
    return _ask if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)) else None


def show_progress(path: Path, rows: int) -> None:
    if rows % 100_000 == 0:
        complain(f"read {rows:,} rows of {path.name}" if rows else f"reading {path}")


def _ask(question: lists.Question) -> list[str]:
    choices = {str(number): name for number, name in enumerate(question.samples, 1)}
    print(f"{question.source}: {question.text}")
    for number, name in choices.items():
        print(f"  {number}. {name}: {question.samples[name]}")
    usual = " ".join(number for number, name in choices.items() if name in question.likeliest)
    several = ", or several for parts of one entry" if question.takes_several else ""
    while True:
        try:
            typed = input(f"Type a number{several} [{usual}]: ")
        except EOFError:
            raise UserError("there was no answer; choose with --column NAME") from None
        numbers = dict.fromkeys(typed.replace(",", " ").split())
        if all(number in choices for number in numbers) and (several or len(numbers) < 2):
            return [choices[number] for number in numbers]
