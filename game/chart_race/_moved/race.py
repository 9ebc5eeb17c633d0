from game.chart_race import ChartRace as Race
