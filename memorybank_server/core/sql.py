"""Building SQL whose values travel as parameters."""


class Params:
    """The parameters of one statement, in order."""

    def __init__(self, *initial: object) -> None:
        self.values: list[object] = list(initial)

    def add(self, value: object) -> str:
        """Returns the placeholder that stands for the value."""
        self.values.append(value)
        return f"${len(self.values)}"
