"""Decides where each part of a picture goes, and paints the parts that do not move."""

import math
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.interface import FIRST_OPTION, TEAM1_BUTTON
from game.rules import WINNER
from host_sim.play.commands import Command
from host_sim.play.drawing import dial, panels
from host_sim.play.drawing._board import TurningCard, paint_board, paint_hand
from host_sim.play.drawing._chrome import Chrome, covers_game
from host_sim.play.drawing._evening import paint_finale, paint_line_up, paint_standings
from host_sim.play.drawing._options import paint_choices, paint_headline, paint_question
from host_sim.play.drawing._pages import paint_finish, paint_menu, paint_rules
from host_sim.play.drawing._race import paint_race
from host_sim.play.drawing._steps import paint_steps
from host_sim.play.drawing._words import paint_collections, paint_words
from host_sim.play.drawing.brush import PLAIN, Brush, width
from host_sim.play.drawing.panels import cut
from host_sim.play.drawing.picture import Picture, Stage, with_score
from host_sim.play.drawing.theme import FAINT, GOLD, HEIGHT, WHITE, WIDTH

_MARGIN = 32
_RACE_HEIGHT = 160
_ROOM_ZOOM = 1.4  # The TV's text is larger, to be read from a sofa.


class DialPlace(NamedTuple):
    scale: float
    corner: tuple[float, float]
    text_left: float


_FULL = DialPlace(1, (0, 0), 592)
_SMALL = DialPlace(0.68, (4, 20), 412)  # A strip of the whole width fits under it.
_ROOM_FULL = DialPlace(1.06, (-14, 24), 604)
_ROOM_SMALL = DialPlace(0.58, (6, 44), 348)


def dial_place(picture: Picture, for_room: bool) -> DialPlace | None:
    """None hides the dial. In a game with secrets, the TV shows it only during a clock."""
    stage = picture.stage
    if covers_game(picture) or stage.option_notes:
        return None
    needs_strip = bool(stage.categories or picture.standings)
    if not for_room:
        return _SMALL if needs_strip or stage.words or _names_players(stage) else _FULL
    if stage.has_secrets or needs_strip or not stage.has_begun and stage.steps:
        is_a_moment = picture.standings or stage.is_for_host
        return _ROOM_SMALL if stage.is_timed and not is_a_moment else None
    return _ROOM_FULL


def _names_players(stage: Stage) -> bool:
    return any(team.players for team in stage.teams)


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
        self._dial_place = dial_place(picture, for_room)
        self._chrome = Chrome(brush, picture, for_room, self.targets)

    def paint(self, dial_brush: Brush) -> None:
        picture = self._picture
        page = pygame.FRect(0, 0, WIDTH, HEIGHT).inflate(-2 * _MARGIN, 2 * self._spare - 28)
        self._chrome.paint_header(cut(page, 52 + self._spare / 4))
        if picture.manual and self._for_room:
            paint_rules(self._brush, page, picture.manual)
        elif picture.manual:
            self._chrome.paint_help(page)
        elif picture.line_up:
            paint_line_up(self._brush, page, picture.line_up)
        elif picture.menu:
            self._paint_menu(page)
        elif picture.finale:
            self._paint_footer(page, notice_in_footer=False)
            self.foreground += paint_finale(self._brush, page, picture.finale)
        else:
            self._paint_game(page, dial_brush)

    def _paint_menu(self, page: pygame.FRect) -> None:
        if not self._for_room:
            self._chrome.paint_menu_footer(cut(page, -70))
        if self._picture.notice:
            panels.paint_notice(self._brush, cut(page, -56), self._picture.notice)
        if self._picture.standings:
            paint_standings(self._brush, cut(page, 76), self._picture.standings)
        self._add_option_targets(paint_menu(self._brush, page, self._picture))

    def _paint_footer(self, page: pygame.FRect, notice_in_footer: bool) -> None:
        if self._for_room:
            page.h -= 12
        else:
            footer = cut(page, -84 - self._spare / 5)
            self._chrome.paint_footer(footer, notice_in_footer)
            self.foreground.append(footer)

    def _paint_game(self, page: pygame.FRect, dial_brush: Brush) -> None:
        picture = self._picture
        stage = picture.stage
        is_crowded = (
            bool(stage.guessing or stage.options or stage.words or stage.choices)
            or len(stage.teams) > 3
        )
        notice_in_footer = is_crowded and not picture.paused
        self._paint_footer(page, notice_in_footer)
        if stage.option_notes:
            hand = "  ·  ".join(f"{place.way}: {place.artist}" for place in stage.hand)
            self._paint_middle(page, replace(stage, aside=hand))
            return

        has_scores = self._paint_strip(page)
        space = page.inflate(0, -8)
        if self._dial_place:
            dial.paint_buttons(dial_brush, stage.clock, self._held, picture.caps)
            space.left = self._dial_place.text_left
            space.w = page.right - space.left
        self._paint_warnings(space, "" if notice_in_footer else picture.notice)
        if picture.offers and not stage.options:
            self._chrome.paint_offers(cut(space, -30))
        if not has_scores:
            space = space.inflate(0, -self._spare / 2)
            self._paint_teams(space, is_slim=bool(stage.remark or stage.steps or picture.standings))
        if stage.cards_left and not (stage.finish or stage.steps):
            self._paint_cards_left(space, page)
        self._paint_middle(space, stage)

    def _paint_strip(self, page: pygame.FRect) -> bool:
        """Paints a full-width strip at the bottom, if one fits. True if it has the scores."""
        picture = self._picture
        stage = picture.stage
        if picture.standings:
            strip = cut(page, -96)
            paint_standings(self._brush, strip, picture.standings)
            self.foreground.append(strip)
            return False
        if _names_players(stage):
            self._paint_teams(page, is_slim=False)
        elif stage.categories:
            self._paint_race(cut(page, -_RACE_HEIGHT - self._spare / 4))
        elif self._dial_place not in (_FULL, _ROOM_FULL):
            self._paint_teams(page, is_slim=True)
        else:
            return False
        return True

    def _paint_warnings(self, space: pygame.FRect, notice: str) -> None:
        picture = self._picture
        if notice:
            lines = math.ceil(width(notice, 26, PLAIN) / space.w)
            panels.paint_notice(self._brush, cut(space, 24 + 27 * min(lines, 3)), notice)
        if picture.look_away:
            panels.paint_look_away(self._brush, cut(space, 46), picture.look_away)
        if picture.stage.remark:
            size = 36 if self._for_room else 24
            self._brush.write(picture.stage.remark, cut(space, 2.3 * size), size, WHITE, PLAIN)

    def _paint_race(self, box: pygame.FRect) -> None:
        stage = self._picture.stage
        if stage.hand and stage.options:  # The options already say which categories are needed.
            paint_hand(self._brush, box, stage)
            return
        down = self._held[TEAM1_BUTTON:]
        keys = self._picture.caps[TEAM1_BUTTON:]
        self._add_team_boxes(paint_race(self._brush, box, stage, down, keys))

    def _paint_teams(self, space: pygame.FRect, is_slim: bool) -> None:
        stage = self._picture.stage
        joined = self._picture.teams_joined
        if not stage.teams or stage.finish or stage.collections or (self._for_room and not joined):
            return
        down = self._held[TEAM1_BUTTON:]
        keys = self._picture.caps[TEAM1_BUTTON:]
        boxes = panels.paint_teams(self._brush, space, stage, joined, down, keys, is_slim)
        self._add_team_boxes(boxes)
        space.h -= 8

    def _paint_cards_left(self, space: pygame.FRect, page: pygame.FRect) -> None:
        if self._dial_place == _ROOM_SMALL:
            under_dial = pygame.FRect(page.left, 410, space.left - page.left - 24, 150)
            self._brush.write(self._picture.stage.cards_left, under_dial, 64, WHITE)
            return
        size = 38 if self._for_room else 28
        space.h += 10
        self._brush.write(self._picture.stage.cards_left, cut(space, -1.2 * size), size, FAINT)
        space.h += 6

    def _paint_middle(self, space: pygame.FRect, stage: Stage) -> None:
        """Paints the lines at the bottom first, and the main content in the space that is left."""
        brush = self._brush
        if stage.aside:
            size = 40 if self._for_room else 28
            lines = 2 if width(stage.aside, 0.8 * size, PLAIN) > space.w else 1
            line = cut(space, -1.2 * size * lines)
            brush.write(stage.aside, line, size, GOLD, PLAIN)
            self.foreground.append(line)
            space.h += 6
        if stage.finish or stage.collections:
            table = cut(space, -space.h * (0.62 if stage.finish else 0.72))
            (paint_finish if stage.finish else paint_collections)(brush, table, stage)
            self.foreground.append(table)
        if stage.words:
            cards = cut(space, -space.h * (0.22 if stage.choices else 0.56))
            paint_words(brush, cards, stage.words)
            self.foreground.append(cards)
        if stage.kind == WINNER and (stage.finish or stage.collections or stage.words):
            stage = replace(stage, heading="", caption=with_score(stage))  # There is one line.
        self._paint_main(space, stage)

    def _paint_main(self, space: pygame.FRect, stage: Stage) -> None:
        brush = self._brush
        zoom = _ROOM_ZOOM if self._for_room else 1
        if stage.options:
            self._paint_question(space, stage)
        elif stage.steps or stage.choices:
            if stage.caption:
                paint_headline(brush, cut(space, 84 if self._for_room else 52), stage)
            if stage.steps:
                paint_steps(brush, space, stage.steps)
            else:
                paint_choices(brush, space, stage)
        elif stage.hand:
            paint_headline(brush, cut(space, 64), stage)
            paint_hand(brush, space, stage)
        elif stage.board:
            paint_headline(brush, cut(space, 84 if self._for_room else 56), stage)
            self.turning = paint_board(brush, space, stage)
        else:
            self.foreground += panels.paint_caption(brush, space, stage, zoom)

    def _paint_question(self, space: pygame.FRect, stage: Stage) -> None:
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
