"""The tune of each event, as (hertz, milliseconds) steps. 0 Hz is a rest."""

BEEP = ((1760, 110), (0, 110))
GO = ((1047, 80), (1319, 80), (1568, 80), (2093, 280))
WORD = ((1568, 50), (2349, 90))

CUES = {
    "power_on": ((1175, 90), (1568, 90), (1397, 90), (1976, 90), (0, 50), (2349, 200)),
    # A new wave waits for the old one's period to end, so a high first note is heard sooner.
    "battle": ((2217, 35), (2794, 45)),
    "challenge": ((2489, 70), (1760, 70), (2489, 70), (1760, 70), (2637, 330)),
    "pause": ((1568, 140), (1047, 240)),
    "resume": ((1047, 70), (1568, 110)),
    "time_up": ((740, 45), (523, 45)) * 11 + ((370, 450),),
    "round": WORD,  # its first word follows at once
    "word": WORD,
    "pass": BEEP * 3,
    "category": ((1319, 50), (1760, 50)),
    "sleep": (),
    "wake": (),
}
