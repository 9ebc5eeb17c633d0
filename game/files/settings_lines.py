"""Applies a settings file line by line, and records a problem for each bad line."""

from game.files import text
from game.files.declared import PREFIX, TUNES
from game.files.settings import Settings
from game.files.settings_repair import check_is_text, find_key, lines
from game.files.settings_values import store

MAX_PROBLEMS = 20


def apply(settings: Settings, content: bytes, path: str, tunes: bool = True) -> None:
    try:
        check_is_text(content)
    except ValueError as error:
        settings.problems.append(f"{path}: {error}")
        return
    seen: dict[str, object] = {}
    for number, line, table_prefix in lines(content):
        place = f"{path}:{number}"
        try:
            if line is None:
                raise ValueError(text.NOT_UTF8)
            key = find_key(line, table_prefix, content)
            if key:
                typed = line.partition("=")[2].strip()
                if key in TUNES and not tunes:
                    value: object = typed
                    settings.unread_tunes.setdefault(key, (place, typed))
                else:
                    # A repeated key is parsed only for comparison: the first value wins.
                    target = Settings() if key in seen else settings
                    value = store(target, key, typed, place)
                if seen.setdefault(key, value) != value:
                    raise ValueError(f"{PREFIX}{key} is already set on an earlier line: remove one")
            elif line[-1:].isdigit():
                settings.unprefixed[line.partition("=")[0].strip().lower()] = place
        except ValueError as error:
            settings.problems.append(f"{place}: {error}")
            if len(settings.problems) == MAX_PROBLEMS:
                settings.problems.append(f"{path}: fix these first; the rest is not read")
                return
