"""Python's own account of which lines a function runs."""

import sys


class EnoughError(Exception):
    pass


def trace(function, *arguments, note=lambda frame: None, most=20_000):
    """For each call and each line: its number from the `def`, its depth, and what `note` says."""
    events, depth, code = [], 0, function.__code__
    docstring = len(function.__doc__.split("\n"))  # it is not on the screen

    def watch(frame, event, _):
        nonlocal depth
        if frame.f_code is not code:
            return None
        depth += {"call": 1, "return": -1}.get(event, 0)
        if event in ("call", "line"):
            events.append(
                (max(frame.f_lineno - code.co_firstlineno - docstring, 0), depth, note(frame))
            )
            if len(events) == most:
                raise EnoughError
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        function(*arguments)
    except EnoughError:
        pass
    finally:
        sys.settrace(before)
    return events
