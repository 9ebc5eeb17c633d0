"""What the room is shown before a game's first press."""

from host_sim.play.drawing.picture import Sketch, Step

_BATTLE = Step(Sketch.SONG, "Take turns to name a song", "On rain: “Purple Rain!” Then press")
WAYS = (
    Step(Sketch.ONE_WORD, "One by a single word", "“Sweden!”"),
    Step(Sketch.TALK, "One by their lyrics", "Say or sing a line"),
    Step(Sketch.KAZOO, "One by a tune", "Hum it, or use a kazoo"),
)
TOP_OF_THE_POPS = (
    _BATTLE,
    Step(Sketch.BUTTON, "Knock three times to challenge", "“That's not a song!”"),
    Step(Sketch.KAZOO, "Hold for an Artist Round", "One word, lyrics, and a kazoo"),
)
THREE_ROUNDS = (
    Step(Sketch.TALK, "Round 1: describe the name", "“She sleeps for 100 years”"),
    Step(Sketch.ONE_WORD, "Round 2: give just one word", "The same names again: “Spindle!”"),
    Step(Sketch.MIME, "Round 3: mime it", "Prick your finger, and snore"),
)
CATCH_PHRASE = (
    Step(Sketch.TALK, "Get your team to say the word", "“You open it when it rains”"),
    Step(Sketch.ARROW, "Pass it to the other team", "“Umbrella!” They tap for theirs"),
    Step(Sketch.BUTTON, "Don't be caught holding it", "If it buzzes, the others score"),
)
CHART_RACE = (
    _BATTLE,
    Step(Sketch.CARDS, "Pick three artists in secret", "The last to name a song picks first"),
    Step(Sketch.KAZOO, "Get your team to guess them", "By one word, by lyrics, by humming"),
)
