"""`puzzlescope` and `puzzlescope open`: the window."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError
from puzzlescope.shell.launch import open_window
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import puzzlescope.tangram.library.built_in as built_in
else:
    built_in = deferred("puzzlescope.tangram.library.built_in")


def run(options: Namespace) -> int:
    if options.figure is None:
        return open_window()

    if (name := built_in.slug(options.figure)) in built_in.built_in():
        return open_window(lambda window: window.tab_for_files().open_built_in(name))
    path = Path(options.figure)
    if not path.exists():
        raise UsageError("{name}: there is no such file or built-in figure.", name=path)
    return open_window(lambda window: window.open_source(path))
