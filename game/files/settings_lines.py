"""Puts each of a file's lines into the settings, or into their problems."""

from game.files import text
from game.files.declared import PREFIX, TUNES
from game.files.settings import Settings
from game.files.settings_repair import MAX_LINE_BYTES as MAX_LINE_BYTES
from game.files.settings_repair import find_key, lines, plain_text
from game.files.settings_values import store

MAX_PROBLEMS = 20


def apply(settings: Settings, content: bytes, path: str, tunes: bool = True) -> None:
    try:
        content = plain_text(content)
    except ValueError as error:
        settings.problems.append(f"{path}: {error}")
        return
    seen: dict[str, object] = {}
    for number, raw, line, table_prefix in lines(content):
        place = f"{path}:{number}"
        try:
            key = find_key(line, table_prefix, content)
            if key.endswith("_NAME") and (min(raw) < ord("\t") or text.in_doubt(raw)):
                raise ValueError("a team's name cannot be read; save the file as UTF-8")
            if key:
                typed = line.partition("=")[2].strip()
                if key in TUNES and not tunes:
                    value: object = typed
                    settings.unread_tunes.setdefault(key, (place, typed))
                else:
                    value = store(Settings() if key in seen else settings, key, typed, place)
                if seen.setdefault(key, value) != value:
                    raise ValueError(f"{PREFIX}{key} is already set on an earlier line: remove one")
            elif line[-1:].isdigit():
                settings.unprefixed[line.partition("=")[0].strip().lower()] = place
        except ValueError as error:
            settings.problems.append(f"{place}: {error}")
            if len(settings.problems) == MAX_PROBLEMS:
                settings.problems.append(f"{path}: mend these first; the rest is not read")
                return
