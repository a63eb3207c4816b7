"""Errors that are meant for a person to read."""


class PuzzleError(ValueError):
    """A refusal, as a plain sentence.

    The template and its values stay apart so that the window can translate the sentence.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class FaultError(PuzzleError):
    """A sentence in place of an exception that is our fault, and not the input's."""
