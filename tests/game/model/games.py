"""The four games. Where the real ones draw words, these only count them."""

from tests.game.model.hands import LONG_AGO, Hands


class TopOfThePops(Hands):
    def __init__(self, prompts):
        super().__init__()
        self.prompts = prompts
        self.answered, self.answered_at, self.before_battle = None, -LONG_AGO, []

    def gesture(self, gesture, phase):
        stops = gesture in ("side", "knock")
        if gesture == "hold":
            self._artist()
        elif stops and phase == "Battle":
            self.freeze("Challenge")
            if gesture == "knock":
                self.answered, self.left = self.before_battle[-2]
            self.say("challenge")
        elif stops and phase == "Artist":
            self.freeze("Paused")
            self.say("pause")
        elif gesture == "side" and phase != "Ready":
            self.start("Battle" if phase == "Challenge" else "Artist")
            self.say("resume")
        elif gesture == "side" and self.prompts:
            self.say("prompt")
        elif gesture in ("press", "knock") and phase != "Artist":
            self._battle()

    def team_gesture(self, gesture, team):
        answers = self.answered != team and self.ms - self.answered_at >= 500
        if gesture == "hold":
            self._artist(team=team)
        elif gesture == "press" and self.phase == "Challenge":
            self.clear()
            self.say("winner", team=team)
        elif gesture == "press" and self.phase != "Artist" and (self.phase != "Battle" or answers):
            self._battle(team=team)

    def runs_out(self):
        won = self.phase == "Battle" and self.answered
        self.clear()
        self.say("time_up")
        if won:
            self.say("winner", team=self.answered)

    def _battle(self, **whose):
        self.before_battle.append((self.answered, self.left))
        self.answered, self.answered_at = whose.get("team"), self.ms
        self.start("Battle", 15_000)
        self.say("battle", **whose)

    def _artist(self, **whose):
        self.start("Artist", 30_000)
        self.say("artist", **whose)


class TimesUp(Hands):
    def gesture(self, gesture, phase):
        if phase == "Turn":
            if gesture in ("press", "knock", "side"):
                self.freeze("Paused")
                self.say("pause")
        elif phase == "Paused" and gesture in ("release", "side"):
            self.start("Turn")
            self.say("resume")
        elif gesture in ("release", "hold"):
            self.start("Turn", 30_000)
            self.say("turn")

    def runs_out(self):
        self.clear()
        self.say("time_up")


class CatchPhrase(Hands):
    patience = 180_000
    waking_counts = False

    def __init__(self, round_ms):
        super().__init__()
        self.round_ms = round_ms
        self.scores, self.scored_at = [0, 0], -LONG_AGO
        self.word_left, self.passing = 0, False

    def gesture(self, gesture, phase):
        if gesture == "release" and phase != "Paused":
            if phase == "Ready":
                self.scores = [0, 0] if 7 in self.scores else self.scores
                self.start("Round", self.round_ms)
                self.say("round")
            self._word()
        elif gesture == "side" and phase == "Ready":
            self.say("category")
        elif gesture == "side" and phase == "Round":
            self.freeze("Paused")
            self.say("pause")
        elif gesture == "side":
            self.start("Round")
            self.say("resume")

    def team_gesture(self, gesture, team):
        if self.phase != "Ready":
            return
        if gesture == "hold" and self.scores[team - 1]:
            self._score(team, -1)
        elif gesture == "tap" and 7 not in self.scores and self.ms - self.scored_at >= 500:
            self._score(team, +1)
            if 7 in self.scores:
                self.say("winner", team=team)

    def each_running_ms(self):
        self.word_left -= 1
        if self.word_left == 0 and self.passing:
            self._word()
        elif self.word_left == 0:
            self.word_left, self.passing = 2000, True
            self.say("pass")

    def runs_out(self):
        self.clear()
        self.say("time_up")

    def both(self):
        self.scores = [0, 0]
        self.clear()
        self.say("sleep")

    def _word(self):
        self.word_left, self.passing = 15_000, False
        self.say("word")

    def _score(self, team, points):
        self.scores[team - 1] += points
        self.scored_at = self.ms
        self.say("score", team=team, scores=list(self.scores))


class DeckOfFame(Hands):
    waking_counts = False

    def __init__(self, size, teams, turn_ms):
        super().__init__()
        self.size, self.teams, self.turn_ms = size, teams, turn_ms
        self._deal()

    def gesture(self, gesture, phase):
        if gesture == "side":
            if self.ms - self.stopped_at >= 2000:
                self._side()
        elif gesture == "hold" and phase != self.phase:
            pass
        elif phase == "Turn":
            if gesture in ("press", "knock") and self.ms - self.shown_at >= 500:
                self._guessed()
        elif phase == "Over":
            if gesture == "hold":
                self.both()
        elif gesture in ("release", "hold"):
            self._play(gesture)

    def runs_out(self):
        self._end_turn("time_up")

    def both(self):
        self._deal()
        self.clear()
        self.say("new_game")

    def _deal(self):
        self.scores, self.round, self.unguessed = [0] * self.teams, 1, self.size
        self.team = self.teams  # the one that played last, so that team 1 starts
        self.aside = self.guessed = self.shown_at = 0

    def _play(self, gesture):
        self.guessed = 0
        if self.phase == "Between":
            self.round, self.unguessed = self.round + 1, self.size
        if self.phase == "Between" and gesture == "release":
            self.start("Turn")
            self.say("resume")
        else:
            self.team = self.team % self.teams + 1
            self.start("Turn", self.turn_ms)
            self.say("turn", team=self.team, round=self.round)
        self._next_name()

    def _side(self):
        if self.phase != "Turn":
            if self.guessed:
                self.clear()
                self._score(-1)
        elif self.round == 1:
            self._end_turn("turn_over")
        else:
            self.aside += 1
            self.say("skip")
            self._next_name()

    def _guessed(self):
        self._score(+1)
        if self.unguessed:
            self._next_name()
        elif self.round < 3:
            self.freeze("Between")
            self.say("round_over", round=self.round)
        else:
            self.clear("Over")
            self.say("round_over", round=3)
            for team, score in enumerate(self.scores, 1):
                if score == max(self.scores):
                    self.say("winner", team=team)

    def _score(self, points):
        self.scores[self.team - 1] += points
        self.guessed += points
        self.unguessed -= points
        self.say("score", team=self.team, scores=list(self.scores))

    def _next_name(self):
        if self.aside == self.unguessed:
            self._end_turn("turn_over")
        else:
            self.shown_at = self.ms
            self.say("word")

    def _end_turn(self, event):
        self.aside = 0
        self.clear()
        self.say(event)
