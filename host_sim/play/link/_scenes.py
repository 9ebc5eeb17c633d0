"""Chooses what a linked buzzer shows: the game's scene, or a sign in its place."""

from game.looks import GREEN
from game.show.scene import Scene
from host_sim.play.link._outputs import sign
from host_sim.play.live import LiveHal

_GREETING = sign("Linked", "to the laptop", GREEN)
_PAUSED = sign("Paused", "press to play on")


def for_ring(hal: LiveHal, is_greeting: bool) -> Scene:
    if is_greeting:
        return _GREETING
    if hal.ui.is_choosing:
        entry = hal.ui.menu.entries[hal.ui.menu.mark]
        advice = "tap:OK  side:next" if entry.command else "tap:play  hold:next"
        return sign(entry.title, advice, entry.colour)
    return hal.scene


def for_screen(hal: LiveHal, ring_scene: Scene) -> Scene:
    """The same scene as the ring's, unless there is a question, a pause or a hand of cards."""
    if hal.ui.closing.is_open:
        return sign(f"Well done, {hal.ui.closing.finale.champions}!", "tap:new evening")
    if hal.ui.dialogue.question:
        picture = hal.picture()
        marked = picture.answers[picture.marked_answer]
        return sign(f"{picture.question} > {marked}", "tap:OK  side:other")
    if ring_scene is hal.scene and hal.ui.dialogue.stopped:
        return _PAUSED
    if not ring_scene.guessing and (hand := hal.ui.view.hand(ring_scene)):
        return sign(" / ".join(place.artist for place in hand), ring_scene.button_line)
    return hal.ui.view.named(ring_scene) if ring_scene is hal.scene else ring_scene
