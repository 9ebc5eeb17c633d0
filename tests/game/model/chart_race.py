"""Chart Race. It is told which nine artists were drawn, each as "<category> <number>".

Where the wording is free, an option is its meaning: a team's number, a category, (way, owner).
"""

from tests.game.model.hands import BIG, LONG_AGO, SIDE, Hands

WAYS = ("One word", "Lyrics", "Kazoo")
QUESTIONS = ("Verdict", "Pick", "Check", "Swap")
CARRY_ON, AGAIN, GO_ON, NO_SWAP = "Carry on", "Battle again", "Go on", "No swap"


def category_of(artist):
    return artist.split()[0]


class ChartRace(Hands):
    waking_counts = False

    def __init__(self, categories, draw, cards_to_win, battle_ms, artist_ms):
        super().__init__()
        self.categories, self.draw, self.cards_to_win = categories, draw, cards_to_win
        self.battle_ms, self.artist_ms = battle_ms, artist_ms
        self.went_down_in = {}  # by button, the earlier press first
        self.answered, self.answered_at, self.before_battle = None, -LONG_AGO, []
        self.held, self.round = {1: [], 2: []}, 0

    def wait(self, length):
        """A whole game is long, so this jumps over milliseconds in which nothing can happen."""
        end = self.ms + length
        while self.ms < end:
            marks = [end, self.ms + self.left, self.ms + self.patience - self.quiet]
            marks += [at + 50 for at in self.moved_at]
            marks += [at + 2000 for at in self.pressed_at if at is not None]
            marks += [] if self.both_at is None else [self.both_at + 3000]
            idle = min(mark for mark in marks if mark > self.ms) - self.ms - 1
            self.ms, self.quiet = self.ms + idle, self.quiet + idle
            self.left -= idle if self.running else 0
            super().wait(1)

    def press_begins(self, button):
        if button in (BIG, SIDE):
            self.went_down_in.pop(button, None)
            self.went_down_in[button] = self.phase

    def both(self):
        if next(iter(self.went_down_in.values())) in ("Ready", "Face-off", "Over"):
            self._new_game()

    def gesture(self, gesture, phase):
        if gesture == "side":
            if self.ms - self.stopped_at >= 2000:
                self._side()
        elif gesture == "hold":
            if phase == self.phase and self._open_for(SIDE) >= 50:
                self._hold()
        elif gesture == "release":
            if phase in QUESTIONS:
                self.then(self.options[self.marked])
        else:
            self._pressed(gesture, phase)

    def _pressed(self, gesture, phase):
        if phase == "Ready":
            self._prompt()
        elif phase == "Battle" and gesture == "knock":
            self.answered, self.left = self.before_battle[-2]
            self._challenge()
        elif phase in ("Face-off", "Battle"):
            self._battle()
        elif phase == "Artist" and self.ms - self.shown_at >= 1000:
            self._guessed()

    def team_gesture(self, gesture, team):
        if gesture != "press":
            return
        starts = self.phase == "Face-off" and self.ms - self.prompted_at >= 500
        answers = self.answered != team and self.ms - self.answered_at >= 500
        if self.phase == "Ready":
            self._prompt()
        elif starts or (self.phase == "Battle" and answers):
            self._battle(team=team)

    def runs_out(self):
        ask = self._ask_verdict if self.phase == "Battle" else self._ask_check
        self.clear()
        self.say("time_up")
        ask()

    def has_enough(self, team):
        if self.cards_to_win:
            return len(self.held[team]) >= self.cards_to_win
        return set(self.held[team]) == set(self.categories)

    def _side(self):
        if self.phase in ("Ready", "Face-off"):
            self._prompt()
        elif self.phase == "Battle":
            self._challenge()
        elif self.phase in QUESTIONS:
            self.marked = (self.marked + 1) % len(self.options)
            self.say("option", text=self.options[self.marked])
        elif self.phase == "Look" and not self.kept:
            self._ask_verdict()
        elif self.phase == "Artist":
            self.say("skip")
            self._word()

    def _hold(self):
        if self.phase == "Look":
            self.offered = self.offered if self.kept else self.draw()
            self._ask_pick()
        elif self.phase == "Set":
            self.start("Artist", self.artist_ms)
            self.say("artist", team=self.team)
            self.shown = []
            self.card = None
            self._word()
        elif self.phase == "Over":
            self._new_game()

    def _new_game(self):
        self.held, self.round = {1: [], 2: []}, 0
        self.clear()
        self.say("new_game")

    def _ask(self, phase, options, then, **whose):
        self.phase, self.options, self.marked, self.then = phase, options, 0, then
        self.say("ask", options=options, **whose)

    def _hand_over(self, team, phase):
        self.team = team
        self.clear(phase)
        self.say("hand_over", team=team)

    # The battle

    def _prompt(self):
        self.phase, self.prompted_at = "Face-off", self.ms
        self.say("prompt")

    def _battle(self, **whose):
        self.before_battle.append((self.answered, self.left))
        self.answered, self.answered_at = whose.get("team"), self.ms
        self.start("Battle", self.battle_ms)
        self.say("battle", **whose)

    def _challenge(self):
        self.freeze("Verdict")
        self.say("challenge")
        self._ask_verdict(CARRY_ON)

    def _ask_verdict(self, *carry_on):
        last = self.answered or 1
        self._ask("Verdict", [*carry_on, last, 3 - last, AGAIN], self._verdict)

    def _verdict(self, choice):
        if choice == CARRY_ON:
            self.start("Battle")
            self.say("resume")
        elif choice == AGAIN:
            self.clear()
            self.say("no_result")
        else:
            self.clear()
            self.say("verdict", team=choice)
            self.leader, self.kept, self.won = choice, {}, set()
            self._hand_over(choice, "Look")

    # The cards. One that is kept goes by (way, owner).

    def _ask_pick(self):
        free = [artist for artist in self.offered if artist not in self.kept.values()]
        needed = [artist for artist in free if category_of(artist) not in self.held[self.team]]
        others = [artist for artist in free if artist not in needed]
        self._ask("Pick", needed + others, self._keep, team=self.team)

    def _keep(self, artist):
        way = WAYS[len(self.kept) % 3]
        self.kept[way, self.team] = artist
        self.say("keep", team=self.team, text=artist, category=category_of(artist), way=way)
        if len(self.kept) % 3:
            self._ask_pick()
        else:
            self._hand_over(3 - self.team, "Look" if len(self.kept) == 3 else "Set")

    def _unguessed(self, owner):
        return [(way, owner) for way in WAYS if (way, owner) not in self.won]

    def _word(self):
        reach = self._unguessed(self.team) or self._unguessed(3 - self.team)
        later = []
        if self.card and self.card[1] == reach[0][1]:
            later = [card for card in reach if WAYS.index(card[0]) > WAYS.index(self.card[0])]
        self.card, self.shown_at = (later or reach)[0], self.ms
        if self.card not in self.shown:
            self.shown.append(self.card)
        artist = self.kept[self.card]
        self.say("word", text=artist, category=category_of(artist), way=self.card[0])

    def _guessed(self):
        self._win_or_put_back(self.card)
        if len(self.won) < 6:
            self._word()
        else:
            self.clear()
            self.say("turn_over")
            self._ask_check()

    def _win_or_put_back(self, card):
        held = self.held[self.team]
        (held.remove if card in self.won else held.append)(category_of(self.kept[card]))
        self.won ^= {card}
        self._tally("score")

    def _tally(self, event):
        cards = [[held.count(name) for name in self.categories] for held in self.held.values()]
        self.say(event, team=self.team, scores=[sum(row) for row in cards], cards=cards)

    def _ask_check(self):
        self._ask("Check", [GO_ON, *self.shown], self._check, team=self.team)

    def _check(self, choice):
        if choice != GO_ON:
            self._win_or_put_back(choice)
            self._ask_check()
        elif self.team == self.leader and len(self.won) < 6:
            self._hand_over(3 - self.team, "Set")
        else:
            alone = self.has_enough(self.leader) and not self.has_enough(3 - self.leader)
            earlier = 3 - self.leader if alone else self.leader
            self.chances, self.swapped = [earlier, 3 - earlier, earlier], []
            self._next_chance()

    # The swaps, and the end of the round

    def _next_chance(self):
        if not self.chances:
            return self._end_round()
        self.team = self.chances.pop(0)
        ours, theirs = self.held[self.team], self.held[3 - self.team]
        if (
            (self.chances or self.swapped == [3 - self.team])
            and max(map(ours.count, self.categories)) >= 3
            and theirs
            and (not self.cards_to_win or self.has_enough(3 - self.team))
        ):
            wares = [name for name in self.categories if name in theirs]
            return self._ask("Swap", [NO_SWAP, *wares], self._swap, team=self.team)
        return self._next_chance()

    def _swap(self, choice):
        if choice != NO_SWAP:
            ours = self.held[self.team]
            biggest = max(self.categories, key=ours.count)
            for _ in range(3):
                ours.remove(biggest)
            self.held[3 - self.team].remove(choice)
            ours.append(choice)
            self.swapped.append(self.team)
            self._tally("swap")
        self._next_chance()

    def _end_round(self):
        winners = [team for team in (self.leader, 3 - self.leader) if self.has_enough(team)]
        self.round += 1
        self.clear("Over" if winners else "Ready")
        self.say("round_over", round=self.round)
        if winners:
            self.say("winner", team=winners[0])
