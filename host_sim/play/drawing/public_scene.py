"""What anyone may see. It is drawn from a copy of the scene, into which no secret is copied."""

from game import rules
from game.show.scene import Scene
from host_sim.play.drawing.picture import Stage, printable, stage

#: Numbers, and names that are fixed before any deal. A new field is private until listed here.
_ALWAYS_PUBLIC = (
    *("title", "lengths", "secret_clock", "team_buttons", "team_names", "categories"),
    "secret_phases",
    *("phase", "rules", "asleep", "alarm", "length", "seconds"),
    *("team", "scores", "winners", "round", "cards", "cards_left"),
)
_PUBLIC_UNLESS_SECRET = ("heading", "caption", "caption_kind", "question")


def public_stage(scene: Scene, paused: bool) -> Stage:
    public = Scene()
    is_secret = scene.caption_kind == rules.SECRET
    fields = _ALWAYS_PUBLIC if is_secret else _ALWAYS_PUBLIC + _PUBLIC_UNLESS_SECRET
    for name in fields:
        setattr(public, name, getattr(scene, name))
    if is_secret:
        public.heading = scene.team_names[scene.team - 1] if scene.team else ""
        public.caption = "Guess!" if scene.running and not paused else "No peeking!"
    return stage(public)


def look_away(scene: Scene, is_hiding_secret: bool, player: str) -> str:
    """Says who must look away, if the next press may show a secret."""
    leads_to_secret = any(phase in scene.secret_phases for _, phase in scene.rules.values())
    secret_is_next = leads_to_secret and scene.phase not in scene.secret_phases
    in_play = not (scene.asleep or scene.winners)
    if not (is_hiding_secret or (in_play and secret_is_next)):
        return ""
    if player:
        return f"Look away, all but {printable(player)}"
    team = f" for {printable(scene.team_names[scene.team - 1])}" if scene.team else ""
    return f"Look away, all but the clue-giver{team}"
