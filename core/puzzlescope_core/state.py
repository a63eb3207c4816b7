"""All that the window shows of a puzzle, as one value. docs/figure-files.md has its JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Self

from puzzlescope_core.puzzles import own_module
from puzzlescope_core.versioned import Document, checked

MY_CODE = "my-code"
FARTHEST = 1e4
"""No speed or coordinate in a sound state is larger."""


@dataclass(frozen=True)
class State:
    """A puzzle's subclass adds its own fields. One that the mode does not use keeps its default."""

    tab: ClassVar[str]
    """The puzzle's name."""
    modes: ClassVar[tuple[str, ...]]
    methods: ClassVar[tuple[str, ...]]
    documents: ClassVar[tuple[str, ...]] = ()
    """The fields that are whole files: text in a State, and objects in its JSON."""

    mode: str = "watch"
    panels: bool = True
    switches: frozenset[str] = frozenset()
    """The names of the commands that are switches, and on."""

    # In Watch:
    method: str = ""
    """Or the strategy. Without one, the usual."""
    step: int = 0
    beat: int | None = None
    """Which of the step's lines and misfits is on show. By default the last."""
    speed: float = 1.5
    page: str = "code"
    tree_share: int = 0
    """The percentage of the height for the tree under the stage. With 0, as the user has it."""
    language: str = "pseudocode"
    code: str | None = None
    """The learner's. None leaves the editor as it is."""

    @property
    def puzzle(self) -> object:
        """A value that is equal for two states of the same puzzle."""
        raise NotImplementedError

    def without_work(self) -> Self:
        """Leave out the code and the game, for when those are kept elsewhere."""
        return replace(self, code=None)

    def at_its_step(self) -> Self:
        """Leave out whatever would hide the step itself, or give the next one away."""
        return replace(self, beat=None)

    def sound(self) -> Self:
        """Return the state as we write it, or raise a ValueError if its values do not fit."""
        if self.mode not in self.modes or self.method not in ("", MY_CODE, *self.methods):
            raise ValueError("no such mode or method")
        if min(self.step, self.tree_share, self.beat or 0) < 0 or not abs(self.speed) <= FARTHEST:
            raise ValueError("a number out of reach")
        return self

    def written(self) -> Document:
        """Return the puzzle's name, and the fields that differ from their defaults."""
        values = ((one, getattr(self, one.name)) for one in fields(self))
        document = {one.name: value for one, value in values if value != one.default}
        document |= {
            name: json.loads(document[name]) for name in self.documents if name in document
        }
        switches = {"switches": sorted(self.switches)} if self.switches else {}
        return {"tab": self.tab} | document | switches

    def as_summed(self) -> Document:
        """Return what a lesson's checksum is taken of. No release may change it."""
        return self.written()


def read_state(document: Mapping[str, Any]) -> State:
    """Raise a ValueError if it is unsound."""
    puzzle = checked(document.get("tab"), str, "tab")
    kind: type[State] = own_module("puzzlescope_core", puzzle, "state").STATE
    texts = {
        name: json.dumps(checked(document[name], dict, name), ensure_ascii=False)
        for name in kind.documents
        if name in document
    }
    state: State = checked({**document, **texts}, kind)
    return state.sound()
