"""Decides where each part of a picture goes, and paints the parts that do not move."""

import math
from dataclasses import replace

import pygame

from game.interface import FIRST_OPTION, TEAM1_BUTTON
from host_sim.play.commands import Command
from host_sim.play.drawing import dial, panels
from host_sim.play.drawing._board import TurningCard, paint_board, paint_hand
from host_sim.play.drawing._chrome import Chrome, shows_help_or_menu
from host_sim.play.drawing._options import paint_headline, paint_question
from host_sim.play.drawing._pages import paint_finish, paint_menu, paint_rules
from host_sim.play.drawing._race import paint_race
from host_sim.play.drawing.brush import PLAIN, Brush, width
from host_sim.play.drawing.panels import cut
from host_sim.play.drawing.picture import Picture, Stage
from host_sim.play.drawing.theme import FAINT, GOLD, HEIGHT, WIDTH

_MARGIN = 32
_RACE_HEIGHT = 160


def hides_dial(picture: Picture) -> bool:
    """The help, the menu and options with notes all need the whole width."""
    return shows_help_or_menu(picture) or bool(picture.stage.option_notes)


class Layout:
    """Paints one picture. `cut` takes each part's strip off the space that is still free."""

    def __init__(
        self, brush: Brush, picture: Picture, held: list[bool], for_room: bool, spare: float
    ) -> None:
        """`spare` is the extra height above and below the design, in a squarer window."""
        #: What can be clicked, and the button, option or command that a click there means.
        self.targets: list[tuple[pygame.FRect, int | Command]] = []
        #: Confetti falls behind these boxes.
        self.foreground: list[pygame.FRect] = []
        #: These cards are left unpainted, for the caller to animate.
        self.turning: list[TurningCard] = []
        self._brush = brush
        self._picture = picture
        self._held = held
        self._for_room = for_room
        self._spare = spare
        self._chrome = Chrome(brush, picture, for_room, self.targets)

    def paint(self, dial_brush: Brush) -> None:
        picture = self._picture
        page = pygame.FRect(0, 0, WIDTH, HEIGHT).inflate(-2 * _MARGIN, 2 * self._spare - 28)
        self._chrome.paint_header(cut(page, 52 + self._spare / 4))
        if picture.manual and self._for_room:
            paint_rules(self._brush, page, picture.manual)
        elif picture.manual:
            self._chrome.paint_help(page)
        elif picture.menu:
            self._paint_menu(page)
        else:
            self._paint_game(page, dial_brush)

    def _paint_menu(self, page: pygame.FRect) -> None:
        footer = cut(page, -70)
        if self._picture.notice:
            panels.paint_notice(self._brush, cut(page, -56), self._picture.notice)
        self._chrome.paint_menu_footer(footer)
        self._add_option_targets(paint_menu(self._brush, page, self._picture))

    def _paint_game(self, page: pygame.FRect, dial_brush: Brush) -> None:
        picture = self._picture
        stage = picture.stage
        is_crowded = bool(stage.guessing or stage.options) or len(stage.teams) > 3
        notice_in_footer = is_crowded and not picture.paused
        if self._for_room:
            page.h -= 12
        else:
            self._chrome.paint_footer(cut(page, -84 - self._spare / 5), notice_in_footer)

        if hides_dial(picture):
            hand = "  ·  ".join(f"{place.way}: {place.artist}" for place in stage.hand)
            self._paint_middle(page, replace(stage, aside=hand))
            return

        dial.paint_buttons(dial_brush, stage.clock, self._held, picture.caps)
        space = self._space_beside_dial(page)
        if picture.notice and not notice_in_footer:
            lines = math.ceil(width(picture.notice, 26, PLAIN) / space.w)
            panels.paint_notice(self._brush, cut(space, 24 + 27 * min(lines, 3)), picture.notice)
        if picture.look_away:
            panels.paint_look_away(self._brush, cut(space, 46), picture.look_away)
        if stage.categories:
            self._paint_race(cut(page, -_RACE_HEIGHT - self._spare / 4))
            space.h = page.bottom - space.top
        else:
            space = space.inflate(0, -self._spare / 2)
            self._paint_teams(space)
        if stage.cards_left and not stage.finish:
            self._paint_cards_left(space)
        self._paint_middle(space, stage)

    def _space_beside_dial(self, page: pygame.FRect) -> pygame.FRect:
        if self._picture.stage.categories:  # A race has a smaller dial.
            left = 412
        elif self._for_room:
            left = 604
        else:
            left = 592
        return pygame.FRect(left, page.top + 4, page.right - left, page.h - 8)

    def _paint_race(self, box: pygame.FRect) -> None:
        stage = self._picture.stage
        if stage.hand and stage.options:  # The options already say which categories are needed.
            paint_hand(self._brush, box, stage)
            return
        down = self._held[TEAM1_BUTTON:]
        keys = self._picture.caps[TEAM1_BUTTON:]
        self._add_team_boxes(paint_race(self._brush, box, stage, down, keys))

    def _paint_teams(self, space: pygame.FRect) -> None:
        stage = self._picture.stage
        joined = self._picture.teams_joined
        if not stage.teams or stage.finish or (self._for_room and not joined):
            return
        down = self._held[TEAM1_BUTTON:]
        keys = self._picture.caps[TEAM1_BUTTON:]
        self._add_team_boxes(panels.paint_teams(self._brush, space, stage, joined, down, keys))
        space.h -= 8

    def _paint_cards_left(self, space: pygame.FRect) -> None:
        size = 38 if self._for_room else 28
        space.h += 10
        self._brush.write(self._picture.stage.cards_left, cut(space, -1.2 * size), size, FAINT)
        space.h += 6

    def _paint_middle(self, space: pygame.FRect, stage: Stage) -> None:
        """Paints the main content: a question, the board, a hand or a caption."""
        brush = self._brush
        if stage.aside:
            size = 40 if self._for_room else 28
            line = cut(space, -1.2 * size)
            brush.write(stage.aside, line, size, GOLD, PLAIN)
            self.foreground.append(line)
            space.h += 6
        if stage.finish:
            table = cut(space, -space.h * 0.62)
            paint_finish(brush, table, stage)
            self.foreground.append(table)
            stage = replace(stage, heading="", caption=f"{stage.heading}: {stage.caption}")

        if stage.options:
            self._paint_question(space, stage)
        elif stage.hand:
            paint_headline(brush, cut(space, 64), stage)
            paint_hand(brush, space, stage)
        elif stage.board:
            paint_headline(brush, cut(space, 64), stage)
            self.turning = paint_board(brush, space, stage)
        else:
            self.foreground += panels.paint_caption(brush, space, stage)

    def _paint_question(self, space: pygame.FRect, stage: Stage) -> None:
        if stage.board:
            share = 0.42 if self._for_room and len(stage.options) < 5 else 0.17
            self.turning = paint_board(self._brush, cut(space, -space.h * share), stage)
        boxes = paint_question(self._brush, space, stage)
        self._add_option_targets(boxes)
        self.foreground += boxes.values()

    def _add_option_targets(self, boxes: dict[int, pygame.FRect]) -> None:
        for index, box in boxes.items():
            self.targets.append((box, FIRST_OPTION + index))

    def _add_team_boxes(self, boxes: list[pygame.FRect]) -> None:
        stage = self._picture.stage
        if stage.team_buttons:
            for index, box in enumerate(boxes[:2]):
                self.targets.append((box, TEAM1_BUTTON + index))
        self.foreground += boxes[: len(stage.teams)]
