"""Asks the user, until the answer makes sense."""

from host_sim import UserError


def ask(question: str) -> str:
    try:
        return input(f"{question} ").strip()
    except (EOFError, RuntimeError):  # RuntimeError means that standard input is closed.
        raise UserError("the wiring check needs your answers; run it in a terminal") from None


def choose(question: str, *options: str) -> str:
    """Asks until one of the options is typed. Its first letters are enough."""
    while True:
        answer = ask(f"{question} [{'/'.join(options)}]").lower()
        matches = [option for option in options if option.startswith(answer)]
        if len(matches) == 1:
            return matches[0]


def confirm(question: str) -> bool:
    return choose(question, "yes", "no") == "yes"


def ask_number(question: str, most: int) -> int:
    while True:
        answer = ask(f"{question} [1 to {most}]")
        if answer.isdecimal() and len(answer) < 9 and 1 <= int(answer) <= most:
            return int(answer)
