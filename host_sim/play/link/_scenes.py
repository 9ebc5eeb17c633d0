"""Chooses what a linked buzzer shows: the game's scene, or a sign in its place."""

from game.looks import GREEN
from game.show.scene import Scene
from host_sim.play.app import App
from host_sim.play.link._outputs import sign
from host_sim.play.screens import Question

_GREETING = sign("Linked", "to the laptop", GREEN)


def for_ring(app: App, is_greeting: bool) -> Scene:
    if is_greeting:
        return _GREETING
    cover = app.screens.top.sign()
    return sign(*cover) if cover and cover.colour else app.scene


def for_screen(app: App, is_greeting: bool) -> Scene:
    top, scene, hosted = app.screens.top, app.scene, app.playing.hosted
    if is_greeting and not isinstance(top, Question):
        return _GREETING
    if cover := top.sign():
        return sign(*cover)
    if not (scene.guessing or scene.asleep) and (hand := hosted.hand(scene)):
        return sign(" / ".join(place.artist for place in hand), scene.button_line)
    return hosted.named(scene)
