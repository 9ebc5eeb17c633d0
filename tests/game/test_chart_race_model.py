"""Whole random games of Chart Race: every event is the model's, and what must hold, holds."""

import random
from collections import Counter

import pytest

from game.rules import SECRET
from tests.game.model.chart_race import category_of
from tests.game.race import Race, noisy_move, purposeful_move, write_lists
from tests.table import PROMPTS

PHASES = {"Ready", "Face-off", "Battle", "Verdict", "Look", "Pick", "Set", "Artist", "Check"}
PHASES |= {"Swap", "Over"}
EVENTS = {"prompt", "battle", "challenge", "resume", "time_up", "ask", "option", "no_result"}
EVENTS |= {"verdict", "hand_over", "keep", "artist", "word", "skip", "score", "turn_over", "swap"}
EVENTS |= {"round_over", "winner", "new_game"}
#: The size of each list, and the easy rule's number of cards.
GAMES = [([5, 20], 0), ([3, 3, 3], 0), ([6] * 8, 0), ([9, 9], 6), ([2, 5, 12], 7), ([3] * 8, 12)]
MOVES = 300


class Witness:
    """Compares after every wait, and notes what the game has reached."""

    def __init__(self):
        self.phases, self.compared = set(), 0

    def __call__(self, race):
        assert race.events[self.compared :] == race.model.events[self.compared :]
        self.compared = len(race.events)
        scene, model = race.scene, race.model
        assert scene.phase == model.phase
        self.phases.add(scene.phase)
        assert scene.cards == [list(map(model.held[n].count, model.categories)) for n in (1, 2)]
        assert (scene.caption_kind == SECRET) == (scene.phase in ("Pick", "Artist"))
        if scene.phase == "Pick":
            categories = list(map(category_of, model.options))
            needed = [
                at for at, name in enumerate(categories) if name not in model.held[model.team]
            ]
            if race.game.setting("cards_to_win"):
                needed = []
            assert (scene.question.notes, list(scene.question.flagged)) == (categories, needed)


def secrets_are_kept(race):
    shown = repr([vars(race.scene), race.scene.question and vars(race.scene.question)])
    named = any(f"{name} {tens}" in shown for name in race.model.categories for tens in "01")
    assert named == (race.scene.caption_kind == SECRET)


@pytest.fixture(scope="module", params=[0, 0.5], ids=["purposeful", "noisy"])
def races(request, tmp_path_factory):
    noise, played = request.param, []
    for seed, (sizes, cards_to_win) in enumerate(GAMES):
        random.seed(seed)
        dice, witness = random.Random(seed), Witness()
        race = Race(
            write_lists(tmp_path_factory.mktemp("artists"), sizes),
            cards_to_win,
            sleep_ms=3500 if noise and seed % 2 else 600_000,
            watch=witness,
            prompts_folder=str(PROMPTS) if seed % 3 else "nowhere",
        )
        for _ in range(MOVES):
            (noisy_move if dice.random() < noise else purposeful_move)(race, dice)
            secrets_are_kept(race)
        race.phases, race.noisy = witness.phases, bool(noise)
        played.append(race)
    return played


def test_the_games_agree_with_the_model_and_reach_every_phase_and_event(races):
    assert all(race.events == race.model.events for race in races)
    assert set.union(*(race.phases for race in races)) == PHASES
    reached = {event for race in races for _, event, _, _ in race.events}
    assert reached == EVENTS | ({"sleep", "wake"} if races[0].noisy else set())


def _after(data, categories, held):
    """Each team's cards after an event, and how many its team and the other have gained."""
    rows = dict(enumerate(data["cards"], 1))
    assert data["scores"] == list(map(sum, rows.values())) and min(rows[1] + rows[2]) >= 0
    now = Counter()
    for team, row in rows.items():
        now.update({(team, name): count for name, count in zip(categories, row, strict=True)})
    moved = [sum(row) - _total(held, team) for team, row in rows.items()]
    return now, tuple(moved if data["team"] == 1 else moved[::-1])


def test_cards_are_won_swapped_away_or_held(races):
    seen = Counter()
    for race in races:
        held, kept = Counter(), Counter()
        for _, event, _, data in race.events:
            if event == "new_game":
                held = Counter()
            elif event == "verdict":
                before, kept, owners = held, Counter(), {}
            elif event == "keep":
                kept[data["category"]] += 1
                owners[data["text"]] = data["team"]
            elif event == "artist":
                performer = data["team"]
            elif event == "word":
                seen["stolen"] += owners[data["text"]] != performer
            elif event in ("score", "swap"):
                now, moved = _after(data, race.model.categories, held)
                seen[moved] += 1
                if event == "score":
                    assert moved in ((1, 0), (-1, 0)) and not before - now
                    assert Counter(name for _, name in (now - before).elements()) <= kept
                else:
                    gone = _by_category(held) - _by_category(now)
                    assert moved == (-2, -1) and list(gone.values()) == [3]
                held = now
    assert all(seen[kind] for kind in ("stolen", (1, 0), (-1, 0), (-2, -1)))


def _total(held, team):
    return sum(count for (owner, _), count in held.items() if owner == team)


def _by_category(held):
    return Counter(name for _, name in held.elements())


def test_a_round_has_a_winner_exactly_when_a_team_has_what_the_rules_ask(races):
    won_by_rule = set()
    for race in races:
        goal, cards = race.model.cards_to_win, []
        for at, (_, event, _, data) in enumerate(race.events):
            cards = [] if event == "new_game" else data.get("cards", cards)
            if event == "verdict":
                first = data["team"]
            elif event == "round_over":
                enough = [sum(row) >= goal if goal else all(row) for row in cards or [[0], [0]]]
                due = [team for team in (first, 3 - first) if enough[team - 1]][:1]
                after = race.events[at + 1 : at + 2]
                assert [data["team"] for _, name, _, data in after if name == "winner"] == due
                won_by_rule |= {bool(goal)} if due else set()
    assert won_by_rule == {False, True}


def test_every_phase_can_be_left_however_it_was_reached(races):
    dice = random.Random(0)
    for race in races:
        if race.model.phase != "Over":
            since = len(race.events)
            for _ in range(100):
                purposeful_move(race, dice)
                if any(event == "round_over" for _, event, _, _ in race.events[since:]):
                    break
            else:
                pytest.fail(f"stuck in {race.game.phase}")
