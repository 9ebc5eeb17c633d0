"""Lays out the window, at any size, and repaints only what has changed."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.interface import FIRST_OPTION, TEAM1_BUTTON
from host_sim.play import commands
from host_sim.play.commands import Command
from host_sim.play.drawing import dial, panels, theme
from host_sim.play.drawing._board import Turning, paint_board, paint_hand
from host_sim.play.drawing._options import paint_headline, paint_question
from host_sim.play.drawing._pages import paint_finish, paint_menu, paint_rules
from host_sim.play.drawing._race import paint_race
from host_sim.play.drawing.brush import PLAIN, Brush, Point, around, width
from host_sim.play.drawing.hints import Hint
from host_sim.play.drawing.panels import columns, cut
from host_sim.play.drawing.picture import Colour, Picture, Stage
from host_sim.play.drawing.theme import DUSK, FAINT, GOLD, INK, SHADE, SLATE, WHITE, cap, cap_width

WIDTH, HEIGHT = 1280, 720  # The design has this size, and is shown scaled and centred.
MOST_SPARE = 120  # In a squarer window, the design spreads this far up and down.
MARGIN = 32
MENU = {keys.window: command for command, keys in commands.MENU.items()}
ANSWERS = {keys.window: command for command, keys in commands.ANSWERS.items()}
CONFETTI = 140
_SMALL_DIAL = 0.68  # At this scale, a race has the whole width under the dial.
_RACE_HEIGHT = 160


class Painter:
    def __init__(self, surface: pygame.Surface, for_room: bool = False) -> None:
        self._for_room = for_room  # The room's window has no menu and no hints.
        self.surface, self.size = surface, surface.get_size()
        scale = min(self.size[0] / WIDTH, self.size[1] / HEIGHT)
        origin = (self.size - pygame.Vector2(WIDTH, HEIGHT) * scale) / 2
        self._spare = min(MOST_SPARE, origin.y / scale)
        self._front = Brush(surface, scale, origin)
        # This holds all but the lights and the confetti.
        self._still = Brush(pygame.Surface(self.size), scale, origin)
        self._set_up(racing=False)
        self._targets: list[tuple[pygame.FRect, int | Command]] = []
        self._foreground: list[pygame.FRect] = []  # Confetti falls behind these.
        self._turning: list[Turning] = []
        self._is_page = False  # It is the help or the menu.
        self._hides_dial = False
        self.forget()

    def forget(self) -> None:
        """Paint everything next time."""
        self._composed: object = None
        self._cheered = False

    def place(self, point: Point) -> pygame.Vector2:
        return self._front.place(point)

    def target_at(self, position: tuple[int, int]) -> int | Command | None:
        """The button, option or command that a click there means."""
        for button, (centre, radius) in {} if self._hides_dial else dial.BUTTONS.items():
            if self._dial.place(centre).distance_to(position) <= radius * self._dial.scale:
                return button
        hits = (what for box, what in self._targets if self._front.area(box).collidepoint(position))
        return next(hits, None)

    def show(
        self,
        picture: Picture,
        held: Sequence[bool],
        ring: list[int],
        cheering: int | None = None,
        now: int | None = None,
    ) -> pygame.Rect:
        """Returns the part of the surface that has changed. With no `now`, no card is moving."""
        front = self._front
        if self._racing != bool(picture.stage.categories):
            self._set_up(not self._racing)
        changed = self._dial.area(dial.LIGHTS).clip(front.surface.get_rect())
        if self._composed != (picture, list(held)):
            self._composed = (picture, list(held))
            self._compose(picture, list(held))
            changed = front.surface.get_rect()
        if self._cheered or cheering is not None:
            changed = front.surface.get_rect()
        self._cheered = cheering is not None
        front.copy(self._still, changed)
        for card in self._turning:
            front.copy(self._still, card.path)
            changed = changed.union(card.path)
        for card in self._turning:
            card.paint(front.surface, now)
        if not self._hides_dial:
            dial.paint_ring(self._dial, ring)
        if picture.ignored:
            dial.paint_ignored(self._dial, picture.ignored)
        if cheering is not None and not (picture.manual or picture.question):
            self._confetti([team.colour for team in picture.stage.teams if team.won], cheering)
            for box in self._foreground:
                front.copy(self._still, front.area(box))
        return changed

    def _set_up(self, racing: bool) -> None:
        """Place the dial, and paint what lies behind it."""
        self._racing, self._dial = racing, self._front
        if racing:
            corner = self.place((4, 20 - self._spare / 3))
            self._dial = Brush(self.surface, self._front.scale * _SMALL_DIAL, corner)
        elif self._for_room:
            self._dial = Brush(self.surface, self._front.scale * 1.06, self.place((-14, 24)))
        self._backdrop = theme.backdrop(self.size, self._dial.place(dial.CENTRE))
        self._bare = self._backdrop.copy()
        dial.paint_case(self._dial_on(self._backdrop))

    def _dial_on(self, surface: pygame.Surface) -> Brush:
        return Brush(surface, self._dial.scale, self._dial.origin)

    def _compose(self, picture: Picture, held: list[bool]) -> None:
        brush, stage = self._still, picture.stage
        self._is_page = bool(picture.manual or picture.menu)
        self._hides_dial = self._is_page or bool(stage.option_notes)  # Notes need the whole width.
        brush.surface.blit(self._bare if self._hides_dial else self._backdrop)
        self._targets, self._foreground, self._turning = [], [], []
        colours = (WHITE, SLATE, *(team.colour for team in stage.teams))
        caps = dict(zip(picture.caps, colours, strict=False))
        page = pygame.FRect(0, 0, WIDTH, HEIGHT).inflate(-2 * MARGIN, 2 * self._spare - 28)
        self._header(cut(page, 52 + self._spare / 4), picture)
        if self._is_page:
            self._page(page, picture, caps)
            return
        crowded = stage.guessing or stage.options or len(stage.teams) > 3
        # If the page is full, a notice takes the hints' place.
        full = bool(crowded) and not picture.paused
        if self._for_room:
            page.h -= 12
        else:
            self._footer(cut(page, -84 - self._spare / 5), picture, full, caps)
        if self._hides_dial:
            kept = "  ·  ".join(f"{place.way}: {place.artist}" for place in stage.hand)
            self._middle(page, replace(stage, aside=kept))
            return
        dial.paint_buttons(self._dial_on(brush.surface), stage.clock, held, picture.caps)
        left = 412 if self._racing else 604 if self._for_room else 592
        room = pygame.FRect(left, page.top + 4, page.right - left, page.h - 8)
        if picture.notice and not full:
            lines = math.ceil(width(picture.notice, 26, PLAIN) / room.w)
            panels.paint_notice(brush, cut(room, 24 + 27 * min(lines, 3)), picture.notice)
        if picture.look_away:
            panels.paint_look_away(brush, cut(room, 46), picture.look_away)
        keys = picture.caps[TEAM1_BUTTON:]
        down, boxes = held[TEAM1_BUTTON:], []
        if self._racing:
            race = cut(page, -_RACE_HEIGHT - self._spare / 4)
            room.h = page.bottom - room.top
            if stage.hand and stage.options:  # The cards on offer say which are needed.
                paint_hand(brush, race, stage)
            else:
                boxes = paint_race(brush, race, stage, down, keys)
        else:
            room = room.inflate(0, -self._spare / 2)
            if stage.teams and (picture.teams_joined or not self._for_room) and not stage.finish:
                boxes = panels.paint_teams(brush, room, stage, picture.teams_joined, down, keys)
                room.h -= 8
        if stage.cards_left and not stage.finish:
            room.h += 10
            size = 38 if self._for_room else 28
            brush.write(stage.cards_left, cut(room, -1.2 * size), size, FAINT)
            room.h += 6
        if stage.team_buttons:
            self._targets += [(box, TEAM1_BUTTON + at) for at, box in enumerate(boxes[:2])]
        self._foreground += boxes[: len(stage.teams)]
        self._middle(room, stage)

    def _middle(self, room: pygame.FRect, stage: Stage) -> None:
        """Paints what the moment is about: a question, the board, a hand or a caption."""
        brush = self._still
        if stage.aside:
            size = 40 if self._for_room else 28
            self._foreground.append(line := cut(room, -1.2 * size))
            brush.write(stage.aside, line, size, GOLD, PLAIN)
            room.h += 6
        if stage.finish:
            self._foreground.append(table := cut(room, -room.h * 0.62))
            paint_finish(brush, table, stage)
            stage = replace(stage, heading="", caption=f"{stage.heading}: {stage.caption}")
        if stage.options:
            if stage.board:
                share = 0.42 if self._for_room and len(stage.options) < 5 else 0.17
                self._turning = paint_board(brush, cut(room, -room.h * share), stage)
            options = paint_question(brush, room, stage)
            self._targets += [(box, FIRST_OPTION + place) for place, box in options.items()]
            self._foreground += options.values()
        elif stage.hand or stage.board:
            paint_headline(brush, cut(room, 64), stage)
            if stage.hand:
                paint_hand(brush, room, stage)
            else:
                self._turning = paint_board(brush, room, stage)
        else:
            self._foreground += panels.paint_caption(brush, room, stage)

    def _page(self, page: pygame.FRect, picture: Picture, caps: dict[str, Colour]) -> None:
        if picture.manual and self._for_room:
            paint_rules(self._still, page, picture.manual)
        elif picture.manual:
            self._help(page, picture, caps)
        else:
            foot = cut(page, -70)
            if picture.notice:
                panels.paint_notice(self._still, cut(page, -56), picture.notice)
            if self._for_room:
                self._still.write(
                    "Tap the big button to play, or hold it for the next game",
                    foot,
                    36,
                    GOLD,
                    PLAIN,
                )
            else:
                big, side = picture.caps[:TEAM1_BUTTON]
                ways = (Hint(big, "play it"), Hint(f"{side} or arrows, or hold {big}", "next game"))
                self._hints(foot, ways, caps)
            rows = paint_menu(self._still, page, picture)
            self._targets += [(box, FIRST_OPTION + place) for place, box in rows.items()]

    def _footer(
        self, box: pygame.FRect, picture: Picture, full: bool, caps: dict[str, Colour]
    ) -> None:
        if picture.question:
            self._question(box, picture.question, picture.answers, picture.marked_answer)
        elif picture.paused:
            self._question(box, "Paused. Any button plays on.", ())
        elif picture.notice and full:
            panels.paint_notice(self._still, box, picture.notice)
        else:
            self._hints(box, picture.hints, caps)

    def _help(self, page: pygame.FRect, picture: Picture, caps: dict[str, Colour]) -> None:
        brush = self._still
        if picture.party:
            line = cut(page, -30)
            page.h += 8
            brush.write(f"Party folder: {picture.party}", line, 23, WHITE, PLAIN)
        team_buttons = picture.manual_has_teams
        room = panels.paint_help(brush, page, picture.manual, team_buttons, caps, picture.bindings)
        cut(room, 1)
        items = [(key, command) for key, command in MENU.items() if command is not Command.HELP]
        for at in range(0, len(items), 2):
            for (key, command), box in zip(items[at:], columns(cut(room, 32), 2), strict=False):
                label = "TV window" if command is Command.ROOM else command.value
                self._item(box, key, command, label, 24, WHITE)

    def _item(
        self, box: pygame.FRect, key: str, command: Command, label: str, size: int, colour: Colour
    ) -> None:
        span = cap_width(key, 28)
        face = GOLD if colour == GOLD else DUSK
        cap(self._still, key, (box.left + span / 2, box.centery), 28, face)
        self._still.write(label, box.move(span + 8, 0), size, colour, PLAIN, align=0)
        self._targets.append((box, command))

    def _menu(self, box: pygame.FRect, picture: Picture) -> float:
        """Paints the commands at the right of `box`, and returns their left edge."""
        lit = {
            Command.MUTE: picture.muted,
            Command.HELP: picture.manual,
            Command.ROOM: picture.room_open,
            Command.SECRETS: picture.secrets_shown,
            Command.PAUSE: picture.paused and not (self._is_page or picture.question),
            Command.GAMES: picture.menu,
        }
        right = box.right
        offered = ({} if picture.secrets_shown is None else commands.LINKED) | commands.MENU
        offered = (commands.WITH_ROOM if picture.room_open else {}) | offered
        for command, (key, _, in_header) in reversed(offered.items()):
            if lit.get(command) or in_header:
                label = "Muted" if command is Command.MUTE else command.value
                span = cap_width(key, 28) + 8 + width(label, 21, PLAIN)
                item = pygame.FRect(right - span, box.top, span, box.h)
                self._item(item, key, command, label, 21, GOLD if lit.get(command) else FAINT)
                right -= span + 20
        return right

    def _header(self, box: pygame.FRect, picture: Picture) -> None:
        brush = self._still
        right = box.right - 300 if self._for_room else self._menu(box, picture)
        if self._for_room and picture.paused and not self._is_page:
            badge = pygame.FRect(right + 20, box.top, 280, box.h)
            brush.slab(badge, 18, GOLD)
            brush.write("Paused", badge, 42, INK)
        title = pygame.FRect(box.left, box.top, right - box.left, box.h)
        stage = picture.stage
        name = "Choose a game" if picture.menu else picture.manual_title or stage.title
        details = "" if self._is_page else " · ".join(filter(None, (stage.round, stage.goal)))
        if details:
            title.w -= 150
            after = min(title.w, width(name, 44)) + 24
            rest = pygame.FRect(box.left + after, box.top + 3, right - box.left - after, box.h)
            brush.write(details, rest, 34, WHITE, align=0)
        brush.write(name, title.move(0, 3), 44, INK, align=0)
        brush.write(name, title, 44, GOLD, align=0)

    def _hints(self, box: pygame.FRect, hints: Sequence[Hint], caps: dict[str, Colour]) -> None:
        if not hints:
            return
        box = around(box.center, min(box.w, 410 * len(hints)), box.h)
        tiles = columns(box, len(hints))
        room = tiles[0].w - 28
        effects = [hint.what[0].upper() + hint.what[1:] for hint in hints]
        size = min(box.h * 0.33, *(room / width(effect, 1) for effect in effects))
        for hint, effect, tile in zip(hints, effects, tiles, strict=True):
            self._still.slab(tile, 18, SHADE)
            upper = around((tile.centerx, tile.top + tile.h * 0.3), room, size * 1.1)
            lower = around((tile.centerx, tile.top + tile.h * 0.73), tile.w, tile.h)
            theme.phrase(self._still, hint.how, upper, caps)
            self._still.write(effect, lower, size, WHITE)

    def _question(
        self, box: pygame.FRect, question: str, labels: Sequence[str], marked: int = 0
    ) -> None:
        """Paints a question in place of the hints, so that it hides neither clock nor word."""
        brush = self._still
        brush.slab(box, 18, GOLD)
        words = pygame.FRect(box.left + 28, box.top, box.w - 560, box.h)
        brush.write(question, words if labels else box, 42, INK, align=0 if labels else 0.5)
        answers = pygame.FRect(box.right - 500, box.top + 12, 488, box.h - 24)
        places = zip(ANSWERS.items(), labels, columns(answers, 2), strict=False)
        for (key, command), label, answer in places:
            is_marked = label == labels[marked]
            brush.slab(answer.inflate(8, 8) if is_marked else answer, 14, INK)
            brush.slab(answer.inflate(-4, -4), 11, WHITE if is_marked else GOLD)
            cap(brush, key, (answer.left + 34, answer.centery - 2), 36, INK)
            text = f"▶ {label}" if is_marked else label
            brush.write(text, answer.inflate(-72, 0).move(26, 0), 29, INK)
            self._targets.append((answer, command))

    def _confetti(self, colours: list[Colour], age: int) -> None:
        """Each piece falls once, along a path that follows from its number alone."""
        chance = random.Random(0)
        colours = [*colours, *colours, GOLD, WHITE]
        for piece in range(CONFETTI):
            x, delay, speed, spin = (chance.random() for _ in range(4))
            seconds = age / 1000 - 3 * delay**2
            y = seconds * (300 + 260 * speed) - self._spare - 20
            centre = pygame.Vector2(WIDTH * x + 26 * math.sin(3 * seconds + piece), y)
            if seconds > 0 and y < HEIGHT + self._spare + 20:
                along = pygame.Vector2(10, 0).rotate(500 * (spin - 0.5) * seconds + 40 * piece)
                across = along.rotate(90) * 0.6 * math.cos(7 * seconds + piece)
                corners = (along + across, along - across, -along - across, across - along)
                self._front.polygon([centre + at for at in corners], colours[piece % len(colours)])
