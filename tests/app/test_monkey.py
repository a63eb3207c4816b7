import sys

from tests.support.monkey import Monkey


def test_a_short_run_of_the_monkey(open_window, tmp_path, monkeypatch):
    if sys.platform != "linux":  # the system's own dialog would wait for a person
        monkeypatch.setattr("puzzlescope.export.printing.ask_for_printer", lambda *_: None)
    monkey = Monkey(seed=1, folder=tmp_path)
    monkey.run(1000)
    assert monkey.faults == []
    assert monkey.done.total() == 1000
