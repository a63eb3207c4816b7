"""Solves Hanoi, runs code, follows a search and begins a lesson through AT-SPI alone.

It runs in Debian's own Python.
"""

import re
import subprocess
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        GLib.MainContext.default().iteration(False) or time.sleep(0.01)


def press(*keys, pause=0.5):
    for key in keys:
        subprocess.run(["xdotool", "key", key], check=True)
        wait(pause)


def below(node):
    if node and (
        node.getRoleName() == "application"
        or node.getState().contains(pyatspi.STATE_SHOWING)
        or "item" in node.getRoleName()
    ):
        yield node
        for child in node:
            yield from below(child)


def find(name):
    (application,) = pyatspi.Registry.getDesktop(0)
    return [node for node in below(application) if node.name.startswith(name)][-1]


def solve_hanoi():
    find("Try").queryAction().doAction(0)
    wait(1)
    print(find("Pegs").description)
    while not any(text.startswith("Solved") for text in heard):
        press("h", pause=0.2)
        source, target = re.search(r"from (\w) to (\w)", heard[-1]).groups()
        press(*(str("abc".index(peg) + 1) for peg in (source, target)), pause=0.2)
    print(find("Pegs").description)
    assert find("Pegs").description.endswith("Peg c has 4, 3, 2, 1.")


def run_my_code():
    find("Watch").queryAction().doAction(0)
    wait(1)
    method = find("Recursive")
    for _ in range(40):
        if method.getState().contains(pyatspi.STATE_FOCUSED):
            break
        press("Tab", pause=0.2)
    press("End", pause=2)
    editor = find("My code. Esc")
    editor.queryEditableText().setTextContents('print("A -> C")\nprint("A -> C")\n')
    assert editor.queryText().getText(0, 5) == "print"
    press("ctrl+Return", pause=6)
    assert any("on line 2, is illegal" in text for text in heard), heard[-3:]
    press("Escape")


def take_a_lesson():
    press("alt+l", "Return", pause=2)
    assert find("Lesson").getRoleName() != "menu item"
    assert heard[-1].startswith("Start by hand")
    press("Next", pause=2)
    assert heard[-1].startswith("Now three discs")


def follow_a_search():
    press("ctrl+2", pause=2)
    press("t", *["Right"] * 7, pause=0.7)
    assert any("nothing fits" in text for text in heard)
    tree = find("Search tree")
    print(tree.getRoleName(), [item.name for item in tree])
    assert any("nothing fits" in item.name for item in tree)
    press("t", "End", pause=2)
    (application,) = pyatspi.Registry.getDesktop(0)
    nodes = list(below(application))
    print(*(node.description for node in nodes if node.description.startswith("On the board")))
    assert {"Layout 1", "Layout 6"} <= {node.name for node in nodes}
    assert any(node.name.startswith("Duck · Chinese set") for node in nodes)


with subprocess.Popen(["puzzlescope"]) as program:
    try:
        pyatspi.Registry.registerEventListener(
            lambda event: heard.append(event.any_data), "object:announcement"
        )
        wait(4)
        subprocess.run(["xdotool", "search", "--name", "^Puzzlescope$", "windowfocus"], check=True)
        solve_hanoi()
        run_my_code()
        follow_a_search()
        take_a_lesson()
    finally:
        print("Announced:", *heard[:5], "…", *heard[-9:], sep="\n  ")
        program.terminate()
assert program.returncode == 143, program.returncode
print("Hanoi was solved, code run, a search followed and a lesson begun without the screen.")
