"""A program that builds on Chart Race's three classes, and reads settings of every game."""

from game.chart_race import ChartRace, play, race
from game.files import settings_file, settings_values
from game.files.settings import Settings
from hal.parts.lettering import fit, wrap


class Short(ChartRace):
    title = "Short"


game = Short(Settings())
print(isinstance(game, play.Play), isinstance(game, race.Race), game.caption(), game.heading())
read = settings_file.parse(b"BUZZER_DECK_SIZE = 9\nBUZZER_TEAMS = 7\nBUZZER_TAEMS = 1", "s")
print(read.deck_size, *read.problems, sep="\n")
print(settings_values.own_settings("chart-race"), settings_values.own_limits("WORD_SECONDS"))
print(wrap(["a", "bc", "def"], 4), fit("abcdefghij k", 4, 3))
