"""Lets a HAL that was written for the first release be its own screen, or its own ring."""

from __future__ import annotations

from game.interface import Hal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.show.scene import Scene


def scene_shower(hal: Any, scene: Scene) -> Callable[..., bool]:
    """Such a HAL may have that part's `show` in place of the one that takes a scene."""
    for part, arguments in ((hal.screen, (scene.caption, scene.seconds)), (hal.pixels, ())):
        if part is hal:
            try:
                hal.show(*arguments)  # A board cannot inspect a signature, so it tries a call.
            except TypeError:
                continue
            return lambda scene: Hal.show(hal, scene)
    return hal.show  # type: ignore[no-any-return]
