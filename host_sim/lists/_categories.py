"""Sorts artists into as many categories as Chart Race can play."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache

from game.chart_race.cards import LEAST_LISTS, MOST_LISTS
from hal.parts.lettering import to_ascii
from host_sim import few
from host_sim.lists._cells import fold, year_in
from host_sim.lists._choices import INITIAL, Job
from host_sim.lists._roles import Roles

_OTHER = "Other"
_INITIALS = ("A to F", "G to L", "M to R", "S to Z")


class Grouping(IntEnum):
    """How far the reader may go, unasked, to give a file of artists several categories."""

    NONE = 0
    DECADES = 1
    YEARS = 2  # if it has only one decade
    INITIALS = 3  # if it has only one year, or none


def of_artists(
    groups: dict[str, dict[str, int]], roles: Roles, job: Job, grouping: Grouping
) -> dict[str, list[str]]:
    """`groups` has, for each artist, how many of their songs are in each year or other group."""
    least = job.choices.least_in_category
    is_dated = any(column.is_dated for column in roles.by)
    found = _without_tiny(_by_most_songs(groups, decade), least, is_dated)
    how = ""
    if len(found) < LEAST_LISTS and grouping >= Grouping.YEARS and not job.choices.by:
        by_year = _without_tiny(_by_most_songs(groups, str), least, is_dated)
        if len(by_year) >= LEAST_LISTS:
            found, how = by_year, "year"
        elif grouping is Grouping.INITIALS:
            how = INITIAL
    if how:
        others = f", such as {few(roles.groupings())}" if roles.groupings() else ""
        job.warnings.append(
            f"it gives only one category, so its artists are grouped by {how};"
            f" choose another column with --by NAME{others}"
        )
    if how == INITIAL or INITIAL in map(fold, job.choices.by):
        roles.by, roles.by_initial = [], True
        found = _by_initial(list(groups), least)
    if len(found) > 1 and "" in found:
        found.setdefault(_OTHER, []).extend(found.pop(""))
    _join_smallest(found, job)
    return dict(sorted(found.items())) if roles.by_initial or is_dated else found


@lru_cache(1000)
def decade(group: str) -> str:
    """A year's decade. Any other group stays as it is."""
    return f"{group[:3]}0s" if group and group == year_in(group) else group


def _by_most_songs(
    groups: dict[str, dict[str, int]], name_of: Callable[[str], str]
) -> dict[str, list[str]]:
    found = defaultdict(list)
    for artist, counts in groups.items():
        votes = Counter[str]()
        for group, count in counts.items():
            if group:  # A song with no date has no vote.
                votes[name_of(group)] += count
        found[max(votes, key=votes.__getitem__, default="")].append(artist)
    return dict(found)


def _by_initial(artists: list[str], least: int) -> dict[str, list[str]]:
    """Groups by first letter. If that gives only one group, splits the sorted names instead."""
    found: dict[str, list[str]] = {}
    for artist in artists:
        found.setdefault(_initials_of(artist), []).append(artist)
    found = _without_tiny(found, least, are_ranges=True)
    if len(found) >= LEAST_LISTS or len(artists) < 2 * LEAST_LISTS:
        return found
    in_order = sorted(artists, key=str.casefold)
    middle = len(in_order) // 2
    return {"First half": in_order[:middle], "Second half": in_order[middle:]}


def _initials_of(artist: str) -> str:
    first = re.sub(r"(?i)^\W*(the )?\W*", "", artist)[:1]
    letter = to_ascii(first)[:1].upper()
    if letter == "?":  # It is not a Latin letter.
        return _OTHER
    return next((name for name in _INITIALS if letter <= name[-1]), _INITIALS[-1])


def _without_tiny(
    found: dict[str, list[str]], least: int, are_ranges: bool
) -> dict[str, list[str]]:
    """A range of years or letters joins the next range. Any other category joins "Other"."""
    while len(found) > 1:
        tiny, next_smallest, *_ = sorted(found, key=lambda name: len(found[name]))
        if len(found[tiny]) >= least:
            break
        ranges = sorted(set(found) - {"", _OTHER}) if are_ranges else []
        if tiny in ranges and len(ranges) > 1:
            first, last = ranges[min(ranges.index(tiny), len(ranges) - 2) :][:2]
            name = f"{first.split()[0]} to {last.split()[-1]}"
            found[name] = found.pop(first) + found.pop(last)
        else:
            artists = found.pop(tiny) + found.pop(_OTHER, [])
            if len(artists) < least and next_smallest in found:
                artists += found.pop(next_smallest)
            found[_OTHER] = artists
    return found


def _join_smallest(found: dict[str, list[str]], job: Job) -> None:
    if len(found) <= MOST_LISTS:
        return
    by_size = sorted(set(found) - {_OTHER}, key=lambda name: (-len(found[name]), name))
    smallest = by_size[MOST_LISTS - 1 :]
    job.warnings.append(
        f"it gives {len(found)} categories, and Chart Race takes {MOST_LISTS},"
        f' so {few(smallest)} are joined as "{_OTHER}"'
    )
    for name in smallest:
        found.setdefault(_OTHER, []).extend(found.pop(name))
