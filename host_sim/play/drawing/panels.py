"""Paints what is beside the buzzer: the caption, the teams, a notice and the help."""

import math
from collections.abc import Sequence

import pygame

from game.rules import TEAM, WINNER
from host_sim.play.drawing.brush import LEADING, PLAIN, Brush, around, fit, mix, width
from host_sim.play.drawing.picture import TICK, TIME_UP, Colour, Stage, Team
from host_sim.play.drawing.theme import (
    BRASS,
    DUSK,
    FAINT,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SHADE,
    WHITE,
    cap,
    cap_width,
    phrase,
)

GAP = 14
_TEAM_BUTTONS = 2
_NARROW_TEAM = 260  # In a narrower box, the score goes under the name.
_PAD_HELP = (
    ("Big button", "A, or button 1"),
    ("Side button", "B, or button 2"),
    ("Team 1", "X, or button 3"),
    ("Team 2", "Y, or button 4"),
)


def cut(box: pygame.FRect, height: float) -> pygame.FRect:
    """Take a strip off the top of `box`, or with a negative height off the bottom."""
    top = box.top if height > 0 else box.bottom + height
    strip = pygame.FRect(box.left, top, box.w, abs(height))
    box.h -= strip.h + GAP
    if height > 0:
        box.top = strip.bottom + GAP
    return strip


def grid(box: pygame.FRect, across: int, down: int = 1, gap: float = 12) -> list[pygame.FRect]:
    x_pitch = (box.w + gap) / across
    y_pitch = (box.h + gap) / down
    return [
        pygame.FRect(box.left + x * x_pitch, box.top + y * y_pitch, x_pitch - gap, y_pitch - gap)
        for y in range(down)
        for x in range(across)
    ]


def columns(box: pygame.FRect, count: int) -> list[pygame.FRect]:
    return grid(box, count, gap=GAP)


def paint_caption(brush: Brush, box: pygame.FRect, stage: Stage, zoom: float) -> list[pygame.FRect]:
    """Only a word to guess is on a white card. Returns the boxes that confetti falls behind."""
    foreground = []
    if stage.heading:
        height = min(62 * zoom, box.h * 0.3)
        foreground.append(paint_heading(brush, cut(box, height), stage))
    if stage.revealed:
        brush.slab(box, 28, GREEN, mix(GREEN, INK, 0.15))
        brush.write(f"{TICK} {stage.revealed}", box.inflate(-56, -30), 110 * zoom, INK)
    elif stage.guessing:
        brush.slab(box, 28, WHITE, PAPER)
        inside = box.inflate(-56, -30)
        _paint_note(brush, inside, stage.note, 36, DUSK)
        brush.write(stage.caption, inside, 124, INK)
    elif stage.kind == WINNER:
        _paint_winners(brush, box, stage)
        foreground.append(box)
    else:
        inside = box.inflate(-24, -12)
        _paint_note(brush, inside, stage.note, 36 * zoom, FAINT)
        brush.write(stage.caption, inside.move(0, 5), 132 * zoom, INK)  # the shadow
        brush.write(stage.caption, inside, 132 * zoom, caption_colour(stage))
    return foreground


def _paint_note(brush: Brush, space: pygame.FRect, note: str, size: float, colour: Colour) -> None:
    """Cuts a strip for the note, if there is one, off the bottom of `space`."""
    if note:
        foot = cut(space, -space.h * (0.3 if len(note) < 50 else 0.4))
        brush.write(note, foot, size, colour, PLAIN)
        space.h += GAP


def paint_plaque(brush: Brush, box: pygame.FRect, colour: Colour) -> None:
    brush.slab(box, 36, GOLD, BRASS)
    brush.slab(box.inflate(-14, -14), 29, INK)
    brush.slab(box.inflate(-24, -24), 24, mix(colour, WHITE, 0.2), mix(colour, INK, 0.15))


def _paint_winners(brush: Brush, box: pygame.FRect, stage: Stage) -> None:
    winners = [team for team in stage.teams if team.won]
    paint_plaque(brush, box, _sole_colour(winners, GOLD))
    inside = box.inflate(-80, -min(52, box.h / 3))
    if 2 <= len(winners) <= 3 and not stage.finish:  # Each winner gets a line.
        names = [team.name for team in winners]
        size = min(inside.w / (width(name, 1) + 1) for name in names)
        brush.write("\n".join(names), inside, min(150, size), INK)
    else:
        brush.write(stage.caption, inside, 150, INK)


def caption_colour(stage: Stage) -> Colour:
    if stage.kind == TIME_UP:
        return GOLD
    if stage.kind == TEAM:
        return _turn_colour(stage, WHITE)
    return WHITE


def paint_heading(brush: Brush, strip: pygame.FRect, stage: Stage) -> pygame.FRect:
    size = max(42, strip.h * 0.68)
    pill = around(strip.center, min(strip.w, width(stage.heading, size) + 64), strip.h)
    colour = GOLD if stage.kind == TEAM else _turn_colour(stage, GOLD)
    brush.slab(pill, pill.h / 2, colour, mix(colour, INK, 0.12))
    brush.write(stage.heading, pill.inflate(-48, -4), size, INK)
    return pill


def paint_teams(
    brush: Brush,
    space: pygame.FRect,
    stage: Stage,
    joined: bool,
    down: list[bool],
    keys: Sequence[str],
    is_slim: bool,
) -> list[pygame.FRect]:
    """Cuts a strip for the teams off the bottom of `space`, and returns each team's box."""
    teams = stage.teams
    if not joined:
        label, *boxes = columns(cut(space, -48), 3)
        brush.write("Playing in teams?", label, 24, FAINT, PLAIN, align=1)
    elif any(team.players for team in teams):
        boxes = columns(cut(space, -104), len(teams))
    elif is_slim:
        has_score_beside_name = space.w / len(teams) >= _NARROW_TEAM + GAP
        boxes = columns(cut(space, -64 if has_score_beside_name else -88), len(teams))
    elif len(teams) <= 3:
        boxes = columns(cut(space, -124), len(teams))
    else:
        per_row = (len(teams) + 1) // 2
        lower = columns(cut(space, -88), per_row)
        upper = columns(cut(space, -88), per_row)
        boxes = upper + lower
    for index, (team, box) in enumerate(zip(teams, boxes, strict=False)):
        has_button = stage.team_buttons and index < _TEAM_BUTTONS
        if has_button and down[index]:
            box = box.move(0, 4)
        paint_team(brush, box, team, keys[index] if has_button else "", joined)
    return boxes


def paint_notice(brush: Brush, box: pygame.FRect, notice: str) -> None:
    brush.slab(box, 16, GOLD)
    brush.slab(box.inflate(-4, -4), 14, INK)
    brush.write(notice, box.inflate(-32, -12), 24, GOLD, PLAIN)


def paint_look_away(brush: Brush, box: pygame.FRect, words: str) -> None:
    brush.slab(box, 16, RED, mix(RED, INK, 0.25))
    brush.write(words, box.inflate(-32, -4), 30, WHITE)


def paint_help(
    brush: Brush,
    box: pygame.FRect,
    manual: str,
    team_buttons: bool,
    caps: dict[str, Colour],
    bindings: Sequence[Sequence[str]] = (),
) -> pygame.FRect:
    """The rules, and the buttons beside them. Returns the free space under the buttons."""
    brush.slab(box, 24, (*INK, 255))
    box = box.inflate(-56, -36)
    keys = pygame.FRect(box.left + box.w * 0.6, box.top, box.w * 0.4, box.h)
    box.w *= 0.57
    brush.write("How to play", cut(box, 44), 38, GOLD, align=0)
    paint_paragraphs(brush, box, manual, 36)
    brush.write("Keys", cut(keys, 44), 38, GOLD, align=0)
    buttons = _PAD_HELP if team_buttons else _PAD_HELP[:2]
    for (name, default_pad), inputs in zip(buttons, bindings, strict=False):
        line = cut(cut(keys, 60), 30)
        brush.write(name, line, 24, WHITE, align=0)
        line = pygame.FRect(line.left + 144, line.top, line.w - 144, line.h)
        # A key's name is one word. A pad's button has a name like "Pad 1 button 2".
        key_names = [bound for bound in inputs if " " not in bound][:4]
        pad_names = [bound for bound in inputs if " " in bound]
        colour = caps.get(key_names[0], WHITE) if key_names else WHITE
        phrase(
            brush, " ".join(key_names) or "none", line, dict.fromkeys(key_names, colour), align=0
        )
        pads = ", ".join(pad_names) or f"Pad: {default_pad}"
        brush.write(pads, line.move(0, 33), 21, FAINT, PLAIN, align=0)
    return keys


def paint_paragraphs(brush: Brush, box: pygame.FRect, text: str, max_size: float) -> None:
    paragraphs = text.split("\n")
    size = fit(text, (box.w, box.h - GAP * len(paragraphs)), max_size, PLAIN)[1]
    for paragraph in paragraphs:
        lines, _ = fit(paragraph, (box.w, math.inf), size, PLAIN)
        height = len(lines) * size * LEADING
        brush.write(paragraph, cut(box, height + 0.1), size, WHITE, PLAIN, align=0)


def paint_team(brush: Brush, box: pygame.FRect, team: Team, key: str, joined: bool) -> None:
    lit = team.playing or team.won
    if lit:
        brush.slab(box.inflate(8, 8), 22, GOLD if team.won else WHITE)
        brush.slab(box, 18, team.colour, mix(team.colour, INK, 0.15))
    elif joined:
        brush.slab(box, 18, mix(team.colour, INK, 0.45))
        brush.slab(box.inflate(-5, -5), 16, mix(team.colour, INK, 0.88), INK)
    else:
        brush.slab(box, 18, SHADE)
    if team.won:
        brush.star(box.move(4, 0).topleft, 24, INK)
        brush.star(box.move(4, 0).topleft, 19, GOLD)
    inside = box.inflate(-box.w / 10, -8)
    if key:
        size = 42.0 if joined else 30.0
        size *= min(1, inside.w * 0.3 / cap_width(key, size))
        span = cap_width(key, size)
        centre = (inside.left + span / 2, inside.centery - 2)
        cap(brush, key, centre, size, INK if lit else team.colour)
        inside = pygame.FRect(inside.left + span + 8, inside.top, inside.w - span - 8, inside.h)
    if team.players:  # Nobody has scored yet.
        names = pygame.FRect(inside.left, inside.top + 40, inside.w, inside.h - 42)
        brush.write(team.players, names, 36, INK if lit else WHITE, PLAIN)
        inside.h = 44
    elif joined and team.score is not None:
        score = str(team.score)
        score_box = inside.copy()
        if box.w < _NARROW_TEAM:
            inside.h *= 0.42
            score_box.move_ip(0, box.h * 0.17)
            size = box.h * 0.64
        else:
            size = min(box.h * 0.88, 110 if len(score) == 1 else 76)
            score_box.w = min(width(score, size), inside.w * 0.45)
            score_box.right = inside.right
            inside.w -= score_box.w + 12
        brush.write(score, score_box, size, INK if lit else WHITE)
    name_box = around(inside.center, inside.w, min(inside.h, 88))
    brush.write(team.name, name_box, 38 if joined else 24, _name_colour(team, joined))


def _name_colour(team: Team, joined: bool) -> Colour:
    if team.playing or team.won:
        return INK
    return team.colour if joined else FAINT


def _turn_colour(stage: Stage, otherwise: Colour) -> Colour:
    return _sole_colour([team for team in stage.teams if team.playing], otherwise)


def _sole_colour(teams: list[Team], otherwise: Colour) -> Colour:
    return teams[0].colour if len(teams) == 1 else otherwise
