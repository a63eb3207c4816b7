"""`puzzlescope` with no command: the window."""

from argparse import Namespace

from puzzlescope.shell.launch import open_window


def run(_: Namespace) -> int:
    return open_window()
