"""Paints what surrounds the game: the header, the footer and the help."""

from collections.abc import Sequence

import pygame

from game.interface import TEAM1_BUTTON
from host_sim.play import commands
from host_sim.play.commands import Command
from host_sim.play.drawing import panels, theme
from host_sim.play.drawing.brush import PLAIN, Brush, around, width
from host_sim.play.drawing.hints import Hint
from host_sim.play.drawing.panels import columns, cut
from host_sim.play.drawing.picture import Colour, Picture
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, INK, SHADE, SLATE, WHITE, cap, cap_width

_OFFER_KEY_WIDTH = 64  # for the key's cap, and the gap before the next offer


def covers_game(picture: Picture) -> bool:
    """Whether the help, the menu, the teams or the evening's end takes the game's place."""
    return bool(picture.manual or picture.menu or picture.finale or picture.line_up)


class Chrome:
    def __init__(
        self,
        brush: Brush,
        picture: Picture,
        for_room: bool,
        targets: list[tuple[pygame.FRect, int | Command]],
    ) -> None:
        """Each command that is painted is appended to `targets`, so that it can be clicked."""
        self._brush = brush
        self._picture = picture
        self._for_room = for_room
        self._targets = targets
        button_colours = (WHITE, SLATE, *(team.colour for team in picture.stage.teams))
        self._cap_colours = dict(zip(picture.caps, button_colours, strict=False))

    def paint_header(self, box: pygame.FRect) -> None:
        if self._for_room:
            title_right = box.right - 300
            picture = self._picture
            if picture.paused and picture.stage.has_begun and not covers_game(picture):
                badge = pygame.FRect(title_right + 20, box.top, 280, box.h)
                self._brush.slab(badge, 18, GOLD)
                self._brush.write("Paused", badge, 42, INK)
        else:
            title_right = self._paint_header_commands(box)
        self._paint_title(box, title_right)

    def paint_footer(self, box: pygame.FRect, notice_in_footer: bool) -> None:
        picture = self._picture
        if picture.question:
            self._paint_question(box)
        elif picture.paused:
            self._brush.slab(box, 18, GOLD)
            self._brush.write("Paused. Any button plays on.", box, 42, INK)
        elif picture.notice and notice_in_footer:
            panels.paint_notice(self._brush, box, picture.notice)
        else:
            self._paint_hints(box, picture.hints)

    def paint_menu_footer(self, box: pygame.FRect) -> None:
        is_game = not self._picture.menu[self._picture.menu_mark].is_action
        big, side = self._picture.caps[:TEAM1_BUTTON]
        moving = Hint(f"{side} or arrows, or hold {big}", "move down")
        self._paint_hints(box, (Hint(big, "play it" if is_game else "choose"), moving))

    def paint_offers(self, box: pygame.FRect) -> None:
        offers = self._picture.offers
        keys_width = len(offers) * _OFFER_KEY_WIDTH
        size = min(24, (box.w - keys_width) / sum(width(label, 1, PLAIN) for _, label in offers))
        spans = [width(label, size, PLAIN) for _, label in offers]
        left = box.centerx - (sum(spans) + keys_width) / 2
        for (command, label), span in zip(offers, spans, strict=True):
            item = pygame.FRect(left, box.top, span + _OFFER_KEY_WIDTH, box.h)
            self._paint_command(item, command, label, size, FAINT)
            left = item.right

    def paint_help(self, page: pygame.FRect) -> None:
        picture = self._picture
        if picture.party:
            line = cut(page, -30)
            page.h += 8
            self._brush.write(f"Party folder: {picture.party}", line, 23, WHITE, PLAIN)
        space = panels.paint_help(
            self._brush,
            page,
            picture.manual,
            picture.manual_has_teams,
            self._cap_colours,
            picture.bindings,
        )
        cut(space, 1)  # Leave a gap above the commands.
        keys = commands.MENU | (commands.WITH_ROOM if picture.room_open else {})
        listed = [command for command in keys if command is not Command.HELP]
        for first in range(0, len(listed), 2):
            pair = listed[first : first + 2]
            for command, box in zip(pair, columns(cut(space, 28), 2), strict=False):
                label = "TV window" if command is Command.ROOM else command.value
                self._paint_command(box, command, label, 24, WHITE)

    def _paint_title(self, box: pygame.FRect, right: float) -> None:
        brush = self._brush
        picture = self._picture
        stage = picture.stage
        title = picture.manual_title or stage.title
        if picture.line_up:
            title = "Who's playing?"
        elif picture.menu:
            title = "Choose a game"
        elif picture.finale and not picture.manual:
            title = picture.finale.title
        title_box = pygame.FRect(box.left, box.top, right - box.left, box.h)
        details = " · ".join(filter(None, (stage.round, stage.goal)))
        if details and not covers_game(picture):
            title_box.w -= 150
            indent = min(title_box.w, width(title, 44)) + 24
            rest = pygame.FRect(box.left + indent, box.top + 3, right - box.left - indent, box.h)
            brush.write(details, rest, 34, WHITE, align=0)
        brush.write(title, title_box.move(0, 3), 44, INK, align=0)  # the shadow
        brush.write(title, title_box, 44, GOLD, align=0)

    def _paint_header_commands(self, box: pygame.FRect) -> float:
        """Paints the commands at the right of `box`, and returns their left edge."""
        picture = self._picture
        is_pause_covered = covers_game(picture) or bool(picture.question)
        is_on = {
            Command.MUTE: picture.muted,
            Command.HELP: bool(picture.manual),
            Command.ROOM: picture.room_open,
            Command.SECRETS: bool(picture.secrets_shown),
            Command.PAUSE: picture.paused and not is_pause_covered,
            Command.GAMES: bool(picture.menu),
        }
        offered: dict[Command, commands.Keys] = {}
        if picture.secrets_shown is not None:
            offered |= commands.LINKED
        offered |= commands.MENU
        if picture.menu or not (picture.stage.has_begun or picture.paused):
            del offered[Command.PAUSE], offered[Command.UNDO]

        right = box.right
        for command, keys in reversed(offered.items()):
            if is_on.get(command) or keys.in_header:
                label = "Muted" if command is Command.MUTE else command.value
                span = cap_width(keys.window, 28) + 8 + width(label, 21, PLAIN)
                item = pygame.FRect(right - span, box.top, span, box.h)
                self._paint_command(item, command, label, 21, GOLD if is_on.get(command) else FAINT)
                right -= span + 20
        return right

    def _paint_command(
        self, box: pygame.FRect, command: Command, label: str, size: float, colour: Colour
    ) -> None:
        key = commands.KEYS[command].window
        span = cap_width(key, 28)
        cap_colour = GOLD if colour == GOLD else DUSK
        cap(self._brush, key, (box.left + span / 2, box.centery), 28, cap_colour)
        self._brush.write(label, box.move(span + 8, 0), size, colour, PLAIN, align=0)
        self._targets.append((box, command))

    def _paint_hints(self, box: pygame.FRect, hints: Sequence[Hint]) -> None:
        if not hints:
            return
        box = around(box.center, min(box.w, 410 * len(hints)), box.h)
        tiles = columns(box, len(hints))
        text_width = tiles[0].w - 28
        effects = [hint.what[0].upper() + hint.what[1:] for hint in hints]
        size = min(box.h * 0.33, *(text_width / width(effect, 1) for effect in effects))
        for hint, effect, tile in zip(hints, effects, tiles, strict=True):
            self._brush.slab(tile, 18, SHADE)
            upper = around((tile.centerx, tile.top + tile.h * 0.3), text_width, size * 1.1)
            lower = around((tile.centerx, tile.top + tile.h * 0.73), tile.w, tile.h)
            theme.phrase(self._brush, hint.how, upper, self._cap_colours)
            self._brush.write(effect, lower, size, WHITE)

    def _paint_question(self, box: pygame.FRect) -> None:
        """A question goes in the footer, so that it hides neither the clock nor the word."""
        brush = self._brush
        picture = self._picture
        brush.slab(box, 18, GOLD)
        text_box = pygame.FRect(box.left + 28, box.top, box.w - 560, box.h)
        brush.write(picture.question, text_box, 42, INK, align=0)
        buttons = columns(pygame.FRect(box.right - 500, box.top + 12, 488, box.h - 24), 2)
        for command, label, button in zip(commands.ANSWERS, picture.answers, buttons, strict=False):
            is_marked = label == picture.answers[picture.marked_answer]
            brush.slab(button.inflate(8, 8) if is_marked else button, 14, INK)
            brush.slab(button.inflate(-4, -4), 11, WHITE if is_marked else GOLD)
            key = commands.ANSWERS[command].window
            cap(brush, key, (button.left + 34, button.centery - 2), 36, INK)
            text = f"▶ {label}" if is_marked else label
            brush.write(text, button.inflate(-72, 0).move(26, 0), 29, INK)
            self._targets.append((button, command))
