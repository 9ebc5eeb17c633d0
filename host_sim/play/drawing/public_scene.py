"""What anyone may see. It is drawn from a copy of the scene, into which no secret is copied."""

from game import rules
from game.show.scene import Scene
from host_sim.play.drawing.picture import Stage, printable, stage

#: Numbers, and names that are fixed before any deal. What is added to the scene later stays out.
_ALWAYS_PUBLIC = (
    *("title", "lengths", "secret_clock", "team_buttons", "team_names", "categories"),
    *("phase", "rules", "asleep", "alarm", "length", "seconds"),
    *("team", "scores", "winners", "round", "cards", "cards_left"),
)
_PUBLIC_UNLESS_SECRET = ("heading", "caption", "caption_kind", "question")


def public_stage(scene: Scene, paused: bool) -> Stage:
    public = Scene()
    secret = scene.caption_kind == rules.SECRET
    for name in _ALWAYS_PUBLIC + (() if secret else _PUBLIC_UNLESS_SECRET):
        setattr(public, name, getattr(scene, name))
    if secret:
        public.heading = scene.team_names[scene.team - 1] if scene.team else ""
        public.caption = "Guess!" if scene.running and not paused else "No peeking!"
    return stage(public)


def look_away(scene: Scene, is_hiding_one: bool) -> str:
    """Says who must look away, if the next press may show a secret."""
    is_next = scene.phase not in scene.secret_phases and any(
        phase in scene.secret_phases for _, phase in scene.rules.values()
    )
    if not is_hiding_one and (scene.asleep or scene.winners or not is_next):
        return ""
    team = f" for {printable(scene.team_names[scene.team - 1])}" if scene.team else ""
    return f"Look away, all but the clue-giver{team}"
