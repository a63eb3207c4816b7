"""`puzzlescope open`: the window, on a figure or a file."""

from argparse import Namespace
from pathlib import Path

from puzzlescope.cli.output import UsageError
from puzzlescope.shell.launch import open_window
from puzzlescope.tangram.library import built_in


def run(options: Namespace) -> int:
    if (name := built_in.slug(options.figure)) in built_in.built_in():
        return open_window(lambda window: window.tab_for_files().open_built_in(name))
    path = Path(options.figure)
    if not path.exists():
        raise UsageError("{name}: there is no such file or built-in figure.", name=path)
    return open_window(lambda window: window.open_source(path))
