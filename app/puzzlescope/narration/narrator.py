"""What a puzzle supplies so that its run can be taught: in panels, films, slides and handouts."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from puzzlescope.common.painting import Paint
from puzzlescope.narration.call_tree import call_tree
from puzzlescope.narration.calls import STACK_ROW_HEIGHT, Calls
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.source import Language
from puzzlescope.playback.script import Detail, Moment, Script, Step
from puzzlescope.widgets.tree import Tree


class Column(NamedTuple):
    """Of the trace table."""

    title: str
    width: float
    """Relative to the others."""


class Narrator(Generic[Step, Detail]):
    script: Script[Step, Detail]
    title: str
    stack_title: str
    stack_row_height: int
    columns: Sequence[Column]

    def scene(self, moment: Moment[Step, Detail]) -> Paint:
        raise NotImplementedError

    def sentence(self, moment: Moment[Step, Detail]) -> str:
        raise NotImplementedError

    def method(self) -> str:
        """In a sentence or two, for a pupil who has only the paper."""
        raise NotImplementedError

    def rules(self) -> Sequence[str]:
        """What else that pupil must know, to fill in the trace table."""
        return ()

    def set_out(self, step: Step) -> Paint:
        """The position, with everything that the trace table names."""
        return self.thumbnail(step)

    def whole_listing(self, language: Language) -> Listing:
        """With no line running."""
        return Listing(self.listing(Moment(self.script.start), language).lines, language=language)

    def counter(self, step: Step) -> str:
        raise NotImplementedError

    def listing(self, moment: Moment[Step, Detail], language: Language) -> Listing:
        raise NotImplementedError

    def program(self, language: Language) -> str:
        """One that is complete, and solves this very puzzle."""
        raise NotImplementedError

    def stack(self, moment: Moment[Step, Detail]) -> Sequence[Paint]:
        """A row for each level, outermost first."""
        raise NotImplementedError

    def tree(self, moment: Moment[Step, Detail]) -> Tree:
        """Of a moment that `stretch` has come to."""
        raise NotImplementedError

    def stretch(self, numbers: range) -> Iterator[Step | None]:
        """The script's, and whatever else it takes to have their trees."""
        return self.script.stretch(numbers)

    def thumbnail(self, step: Step | None) -> Paint:
        """With no step, an empty one for a pupil to draw in."""
        raise NotImplementedError

    def trace_row(self, step: Step) -> Sequence[str]:
        raise NotImplementedError


class CallNarrator(Narrator[Step, Detail]):
    """For a run that is told as calls, ours or a learner's. Its stack and tree follow from them."""

    stack_row_height = STACK_ROW_HEIGHT

    def calls(self, moment: Moment[Step, Detail]) -> Calls[Any]:
        raise NotImplementedError

    def stack(self, moment: Moment[Step, Detail]) -> Sequence[Paint]:
        return self.calls(moment).stack_rows()

    def tree(self, moment: Moment[Step, Detail]) -> Tree:
        return call_tree(self.calls(moment))
