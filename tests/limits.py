"""Drives at the limits that the manual states. None stands for a folder that is emptied first."""

FAME = 'BUZZER_GAME = "deck-of-fame"\n'
TUNE_KEYS = ("START", "TIME_UP", "CHALLENGE", "WINNER")


def tunes(varied=False):
    """Four of 400 notes. In varied ones no note comes twice, which takes the most room and time."""
    lengths = range(20, 65) if varied else [32]
    notes = [f"{n}{pitch}{o}" for n in lengths for pitch in "cdefgab" for o in "67"] * 30
    return "".join(f'BUZZER_TUNE_{key} = "x:b=900:{",".join(notes[:400])}"\n' for key in TUNE_KEYS)


def short_deck():
    names = "".join(f"Famous person {n}\r\n" for n in range(180)).encode()
    settings = FAME + "BUZZER_DECK_SIZE = 200\n"
    return {"names": None, "names/Ours.txt": names, "settings.toml": settings.encode()}


def long_tunes(varied):
    return {"settings.toml": (FAME + tunes(varied) + "BUZZER_TURN_SECONDS = 7\n").encode()}


def largest():
    """200 names of 60 letters from 50 lists, 240 pixels, six named teams and four long tunes."""
    settings = FAME + "BUZZER_DECK_SIZE = 200\nBUZZER_TEAMS = 6\nBUZZER_PIXEL_COUNT = 240\n"
    settings += "".join(f'BUZZER_TEAM{n}_NAME = "Twenty letters, no {n}"\n' for n in range(1, 7))
    files = {"names": None, "settings.toml": (settings + tunes()).encode()}
    for number in range(50):
        names = [f"Name {n} of list {number} ".ljust(60, "x") for n in range(6)]
        files[f"names/List {number}.txt"] = "\n".join(names).encode()
    return files


def cramped_race():
    """Eight lists of 60-letter artists, two 20-letter teams and four tunes."""
    tune = ",".join(f"{n}{pitch}{o}" for n in (16, 24, 32) for pitch in "cdefgab" for o in "67")
    settings = 'BUZZER_GAME = "chart-race"\n'
    settings += "".join(f'BUZZER_TUNE_{key} = "x:b=900:{tune}"\n' for key in TUNE_KEYS)
    settings += "".join(f'BUZZER_TEAM{n}_NAME = "Twenty letters, no {n}"\n' for n in (1, 2))
    files = {"artists": None, "settings.toml": settings.encode()}
    for number in range(8):
        names = [f"Artist {n} of list {number} ".ljust(60, "x") for n in range(20)]
        files[f"artists/Category number {number}.txt"] = "\n".join(names).encode()
    return files
