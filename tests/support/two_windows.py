"""Works two real windows on one data folder at random, and then looks for all that was kept."""

import errno
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from puzzlescope.tab_parts.trials import Mark
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.lessons.lesson import Lesson, Stop, Task
from tests.support.driver import Driver

CODING = HanoiState(method="my-code")
LESSON = Lesson(
    {"en": "Towers"},
    (
        Stop(HanoiState(), {"en": "How many?"}, Task("predict", "one-more-disc")),
        Stop(
            HanoiState(method="my-code", code="# given\n"),
            {"en": "Write."},
            Task("code"),
        ),
    ),
)


def reachable(ui):
    """All the text that a user can get at from that window."""
    window, course, progress = ui.window, ui.window.classroom.course, ui.services.progress
    found = [ui.tab.draft.text, *(stop.caption["en"] for stop in course.lesson.stops)]
    found += [item.text for item in window.replaced_work()]
    for player in progress.names:
        progress.choose_player(player)
        course.open(LESSON)
        found += [json.dumps(course.answers.attempts), *course.answers.code.values()]
        found += course.answers.drafts.values()
    return "\n".join(found)


def end_suddenly(ui):
    """Nothing more reaches the disk, as after a power cut."""
    failure = OSError(errno.EIO, "gone")
    with patch.object(Path, "open", side_effect=failure), patch.object(Path, "unlink"):
        ui.close()


class _Run:
    def __init__(self, seed, folder):
        self.random, self.folder, self.kept = Random(seed), folder, []
        self.file = folder / "homework.py"
        self.file.write_text("pass\n")
        self.windows = [Driver(folder), Driver(folder)]

    def token(self):
        self.kept.append(f"<{len(self.kept)}>")
        return self.kept[-1]

    def type(self, ui):
        ui.tab.my_code.code.editor.appendPlainText(f"# {self.token()}")
        ui.tab.draft.keep()

    def answer(self, ui):
        course = ui.window.classroom.course
        course.open(LESSON)
        course.go_to(0)
        course.trial.marked.emit(Mark(False, given=self.token()))

    def write_for_a_lesson(self, ui):
        course = ui.window.classroom.course
        course.open(LESSON)
        course.go_to(1)
        self.type(ui)

    def go_on(self, ui):
        if (course := ui.window.classroom.course).is_open:
            steps = lambda: course.step(1), lambda: course.step(-1), course.reset_stop, course.close
            self.random.choice([*steps, course.start_afresh])()

    def edit_a_lesson(self, ui):
        course = ui.window.classroom.course
        stop = Stop(HanoiState(), {"en": self.token()})
        course.edit(Lesson({"en": "Mine"}, course.lesson.stops).spliced(0, 0, stop), 0)
        if self.random.random() < 0.3:
            course.delete_stop()

    def change_players(self, ui):
        progress, name = ui.services.progress, self.random.choice(["Ann", "Bo"])
        changes = [
            lambda: progress.rename_player(name),
            lambda: progress.add_player(name),
            lambda: progress.choose_player(self.random.choice(list(progress.names))),
        ]
        self.random.choice(changes + [progress.remove_player] * (len(progress.names) > 1))()

    def open(self, ui):
        ui.tab.draft.open(self.file)

    def save(self, ui):
        ui.tab.draft.save(self.file)
        if ui.dialog:
            ui.answer(self.random.choice(["Replace", "Cancel"]))

    def edit_elsewhere(self, _):
        """What the other editor itself overwrites is not ours to keep."""
        self.file.write_text(f"{self.file.read_text()}# elsewhere\n")
        self.random.choice(self.windows).tab.draft.reload()

    def restart(self, ui):
        self.random.choice([Driver.close, end_suddenly])(ui)
        self.windows[self.windows.index(ui)] = Driver(self.folder)


def lost_in_run(seed, actions=16):
    """Return what a window had kept, and can no longer be reached."""
    with TemporaryDirectory() as folder:
        run = _Run(seed, Path(folder))
        kinds = [run.type, run.type, run.answer, run.write_for_a_lesson, run.go_on, run.open]
        kinds += [run.edit_a_lesson, run.change_players, run.save, run.edit_elsewhere, run.restart]
        for _ in range(actions):
            run.random.choice(kinds)(run.random.choice(run.windows))
        for ui in run.random.sample(run.windows, 2):
            run.random.choice([Driver.close, end_suddenly])(ui)
        ui = Driver(Path(folder))
        found = reachable(ui)
        ui.close()
        return [token for token in run.kept if token not in found]
