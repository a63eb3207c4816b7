"""What a teacher sets for a class's tilers."""

import re
from collections.abc import Callable, Sequence

from puzzlescope.common.i18n import tr_noop
from puzzlescope.tab_parts.class_task import ClassTask
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope.widgets.controls import label, row
from puzzlescope_core.learner.source import Program
from puzzlescope_core.learner.tiler.job import TilerJob, tiler_jobs
from puzzlescope_core.state import State
from puzzlescope_core.tangram import figure_to_json
from puzzlescope_core.tangram.state import TangramState

EXAMPLE_CALLS = "count(space)\ncount(little_house)\ncount(duck)"


class Options(ClassTask):
    def __init__(self) -> None:
        super().__init__()
        self.setLayout(
            row(label(tr_noop("Each tiler gets the figure that is chosen in the window.")))
        )

    def jobs_for(self, state: State) -> Callable[[Program], TilerJob]:
        assert isinstance(state, TangramState)
        return tiler_jobs(state.figure)


def figures_in(calls: Sequence[str]) -> dict[str, str]:
    """Return the built-in figures that they pass, each by its name with _ for a space."""
    names = (name for call in calls for name in re.findall(r"(?<!['\"])\b\w+\b(?!\s*\()", call))
    figures = {
        name: built_in().get(name.replace("_", "-")) for name in names if name.isidentifier()
    }
    return {name: figure_to_json(figure) for name, figure in figures.items() if figure}
