-- Version 2 of the evening's file. Version 1 has no `result_turns`, and gets it when it is written.
-- A file whose tables differ in any other way counts as a later version's.
-- Teams go by their numbers, from 1.

-- `team` is the one that a player with no number in players.txt has joined, or 0.
-- A player loses their `folded_name` if another is renamed to it.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    folded_name TEXT UNIQUE,
    name TEXT NOT NULL,
    team INTEGER NOT NULL DEFAULT 0
);

-- The last row is tonight. `played_at` is in minutes since 1970, or 0 before any play.
-- `is_new` is 1 until the host has been asked about the guests' names.
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL DEFAULT 0,
    last_game TEXT NOT NULL DEFAULT '',
    is_new INTEGER NOT NULL DEFAULT 0
);
INSERT INTO evenings DEFAULT VALUES;

-- A win, in the game with that id. `win` is its time and its teams, which a replay gives again.
-- `stands` is 0 while the win is undone.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    evening INTEGER NOT NULL REFERENCES evenings,
    game TEXT NOT NULL,
    match_number INTEGER NOT NULL,
    win TEXT NOT NULL,
    title TEXT NOT NULL,
    stands INTEGER,
    UNIQUE (game, match_number, win)
);
CREATE TABLE result_teams (
    result INTEGER NOT NULL REFERENCES results,
    team INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    has_won INTEGER NOT NULL
);
CREATE TABLE result_players (
    result INTEGER NOT NULL REFERENCES results,
    team INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players
);

-- Each turn of that game: how many cards the player got across, and whether they won its battle.
CREATE TABLE result_turns (
    result INTEGER NOT NULL REFERENCES results,
    player INTEGER NOT NULL REFERENCES players,
    cards INTEGER NOT NULL,
    won_battle INTEGER NOT NULL
);

-- The team in one game of a player whose own team has no place in it.
CREATE TABLE seats (
    game TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    team INTEGER NOT NULL,
    PRIMARY KEY (game, player)
);

-- Each change of turn adds the team's whole queue, from position 0, which is the player who is up.
CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    turns_ended INTEGER NOT NULL,
    team INTEGER NOT NULL,
    position INTEGER NOT NULL,
    player INTEGER REFERENCES players
);

-- `kind` is the folder of lists, and `card` is in lower case. The lowest id was seen longest ago.
CREATE TABLE seen (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    card TEXT NOT NULL,
    UNIQUE (kind, card)
);

-- As JSON: the choices that choices.py names, and a mark for each older file that has been read in.
CREATE TABLE choices (name TEXT PRIMARY KEY, value TEXT NOT NULL);
