"""How an input or an output joins live play."""


class Plug:
    """Override the methods that apply, and add it to `LiveHal.plugs`."""

    def show(self) -> None:
        """Brings the picture or the lights up to date. It is called on every pass."""

    def tone(self, hz: int) -> None:
        """Sounds `hz` until told otherwise. 0 is silence."""

    def listen(self, timeout_ms: int) -> None:
        """Takes in what the players have done. Only the last plug may wait, for up to that long."""

    def let_go(self) -> None:
        """Time has stopped, and every button now counts as released."""
