"""How an input or an output joins live play."""

from game.engine.clock import NEVER


class Plug:
    """Override the methods that apply, and add it to `LiveHal.plugs`."""

    def show(self) -> None:
        """Brings the picture or the lights up to date. It is called on every pass."""

    def tone(self, hz: int) -> None:
        """Sounds `hz` until told otherwise. 0 is silence."""

    def listen(self, timeout_ms: int) -> None:
        """Takes in what the players have done. Only the keys' plug may wait, up to that long."""

    def max_wait_ms(self) -> int:
        """How long the keys' plug may wait before this one must listen again."""
        return NEVER

    def rest(self) -> None:
        """It is called in place of `show` and `listen` while the set-up page is open."""

    def let_go(self) -> None:
        """Time has stopped, and every button now counts as released."""
