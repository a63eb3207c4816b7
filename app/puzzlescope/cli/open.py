"""`puzzlescope` and `puzzlescope open`: the window."""

from argparse import Namespace
from pathlib import Path

from puzzlescope.cli.output import UsageError
from puzzlescope.shell.launch import open_window


def run(options: Namespace) -> int:
    if options.figure is None:
        return open_window()
    from puzzlescope.tangram.library.built_in import built_in, slug

    if (name := slug(options.figure)) in built_in():
        return open_window(lambda window: window.tab_for_files().open_built_in(name))
    path = Path(options.figure)
    if not path.exists():
        raise UsageError("{name}: there is no such file or built-in figure.", name=path)
    return open_window(lambda window: window.open_source(path))
