"""How long work tells of its progress."""


class Monitor:
    """This one does nothing with what it hears."""

    def progress(self, done: int, total: int) -> None:
        pass

    def rejected(self, kind: str) -> None:
        """A draft came to nothing."""
