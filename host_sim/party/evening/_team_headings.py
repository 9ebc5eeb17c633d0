"""Finds the titles and the teams' headings among the lines of players.txt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_TEAM = (
    r"(team|side|group|table|[ée]quipe|groupe|equip[oa]|time|grupo|squadra|gruppo|mannschaft|gruppe"
    r"|tisch|ploeg|groep|lag|hold|joukkue|drużyna|zespół|tým|csapat|takım|команда|ομάδα|チーム)"
)
#: "Team 2", "2. Mannschaft" or "2.", and then perhaps its name.
_NUMBERED = re.compile(
    rf"(?i)({_TEAM} ?(nr?\.? ?|n[o°º]\.? ?|[#№] ?)?)?(?P<number>\d)"
    rf"(?(1)[.)]?( ?[-–(].*)?|([.)]?|\.? ?{_TEAM}))"
)
_LETTERED = re.compile(rf"(?i)({_TEAM} |チーム)[a-f]")
_HAS_TEAM = re.compile(r"= ?\d$")
_COLON = re.compile("[:：]")
_DECORATION = "[]*_=-–— "


class Heading(NamedTuple):
    text: str  # without any players
    team: int  # 0 for a title
    players: list[str]  # those on its own line, as in "Team 1: Ana, Ben"
    is_guess: bool = False


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;、，\r\n]", text) if name.strip()]


def headings(lines: Sequence[str]) -> dict[int, Heading]:
    """The headings by line index. The caller has trimmed the lines and blanked any comments."""
    filled = [index for index, line in enumerate(lines) if line]
    found = {index: heading for index in filled if (heading := _heading(lines[index]))}
    for index, following in zip(filled, filled[1:], strict=False):
        if _is_rule(lines[following]):  # It is underlined.
            found.setdefault(index, Heading(lines[index], 0, []))
    rules = {index: Heading(lines[index], 0, []) for index in filled if _is_rule(lines[index])}
    filled = [index for index in filled if index not in rules]
    found = {index: found[index] for index in filled if index in found}
    is_above_headings = len(found) > 1 and filled[0] not in found and filled[1] in found
    if is_above_headings and "=" not in lines[filled[0]]:
        found[filled[0]] = Heading(lines[filled[0]], 0, [], is_guess=True)
    return rules | _numbered_in_order(found, filled)


def _heading(line: str) -> Heading | None:
    if _HAS_TEAM.search(line):
        return None
    label, *rest = _COLON.split(line, maxsplit=1)
    players = split_names("".join(rest).strip(_DECORATION))
    bare = label.strip(_DECORATION)
    text = f"{label}:" if players else line
    if numbered := _NUMBERED.fullmatch(bare):
        return Heading(text, int(numbered["number"]), players)
    is_marked = bool(rest) or line.startswith(("[", "**", "==", "--"))
    if _LETTERED.fullmatch(bare) or (is_marked and len(players) != 1):
        return Heading(text, 0, players)
    return None


def _is_rule(line: str) -> bool:
    return not line.strip(_DECORATION)


def _numbered_in_order(found: dict[int, Heading], filled: list[int]) -> dict[int, Heading]:
    """Headings such as "Reds:" are teams if there are several, each with players under it."""
    following = dict(zip(filled, filled[1:], strict=False))
    with_players = [
        index
        for index in sorted(found)
        if found[index].players or following.get(index, index) not in found
    ]
    if len(with_players) < 2:
        return found
    free = (team for team in range(1, 100) if team not in [other.team for other in found.values()])
    for index in with_players:
        found[index] = found[index]._replace(team=found[index].team or next(free, 0))
    return found
