"""`puzzlescope` and `puzzlescope open`: the window."""

from argparse import Namespace
from pathlib import Path

from puzzlescope.cli.output import UsageError
from puzzlescope.shell.launch import open_window


def run(options: Namespace) -> int:
    if options.figure is None:
        return open_window()
    from puzzlescope.tangram.library.built_in import built_in, slug

    if figure := built_in().get(slug(options.figure)):
        return open_window(lambda window: window.show_tangram().choose_built_in(figure))
    path = Path(options.figure)
    if not path.exists():
        raise UsageError("{name}: there is no such file or built-in figure.", name=path)
    return open_window(lambda window: window.show_tangram().library.import_from(path))
