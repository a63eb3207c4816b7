"""Watching My code: it runs when the learner says so, and every view then reads that run's record.

To the user this is Watch with another method chosen, so it has Watch's title.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.common.painting import Paint
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.narration.call_tree import call_tree
from puzzlescope.narration.question import Question
from puzzlescope.narration.recorded import RecordedNarrator
from puzzlescope.playback.child_run import ChildRun
from puzzlescope.playback.player import Player
from puzzlescope.playback.recorded import Event, RecordedScript, Reported, RunStep
from puzzlescope.playback.transport import Transport
from puzzlescope.tab_parts.mode import Commands
from puzzlescope.tab_parts.my_code.output import OutputView
from puzzlescope.tab_parts.my_code.page import EditorPage, Starters
from puzzlescope.tab_parts.my_code.run_options import RunOptions
from puzzlescope.tab_parts.my_code.status import STATUSES, Status
from puzzlescope.tab_parts.pages import Pages, SidePage
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import CODE, TREE, WatchMode
from puzzlescope.widgets.canvas import Stage
from puzzlescope.widgets.controls import Button, Choice, column, panel, with_corner_button
from puzzlescope.widgets.tree import Tree
from puzzlescope.widgets.tree_canvas import TreeCanvas
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Outcome, Verdict
from puzzlescope_core.learner.source import Program
from puzzlescope_core.work import Work


class MyCodeMode(WatchMode, Generic[Reported]):
    """A puzzle's subclass makes the job and the narrator."""

    started = Signal()
    judged = Signal(object)
    """The `Verdict` of a run, as soon as there is one."""

    player: Player[RunStep, Event]
    is_writing = True

    def __init__(
        self,
        services: Services,
        puzzle: str,
        method: Choice[Any],
        starters: Starters,
        options: RunOptions,
    ) -> None:
        super().__init__(services, puzzle)
        self.options = options
        self.job_of_lesson: Callable[[Program], Job[Any] | None] = lambda _: None
        """Gives the job for a lesson's task, while one is being done."""
        self._after_visit: Callable[[], object] | None = None
        self._method, self._job = method, self.job_for(Program(""))
        self._empty_job = self._job
        self.script = self.script_of(self._job.report_only(None))
        self._narrator = self.narrator_of(self.script, self._job)
        self.player = Player(services.frames, services.solver, self.script)
        self.child = ChildRun()
        self.child.setParent(self)
        self._code = EditorPage(services, puzzle, starters, self.debugger, options)
        self.run_button = Button(
            self._run_or_stop, tr_noop("Run"), icon="run", keys="Ctrl+Return", look="primary"
        )
        self.status = Status()
        self.stage = Stage(tr_noop("My code"), self.scene, self._describe)
        self.pages = Pages(self.own_pages(), services.settings, f"{puzzle}/my_panel")
        self.right = panel(column(self.pages))
        end = Button(self._go_to_end, icon="end", tip=tr_noop("The end, or the fault"), keys="End")
        self.use_transport(Transport(self.player, self._describe_position, end, None))
        self.transport.play.set_look("plain")  # Run is the one button to press

        self.child.reported.connect(self._take_report)
        self.player.moved.connect(self.stage.update)
        self.player.stepped.connect(self._show_step)
        self.code.changed.connect(self._show_step)
        self.code.draft.changed.connect(self._show_step)
        self.code.draft.replaced.connect(options.forget)
        self.code.show_failure.clicked.connect(self._show_failure)
        self.code.end_visit.clicked.connect(self._end_visit)
        options.changed.connect(self.run)
        self.code.by_line.toggled.connect(lambda on: self.player.show_details(Event, on))
        services.settings.remember_switch(f"{puzzle}/my_details", self.code.by_line)
        services.on_closing.append(self.child.stop)

    def job_for(self, program: Program) -> Job[Reported]:
        """Return the job with the puzzle that is chosen now."""
        raise NotImplementedError

    def language_to_run(self) -> str | None:
        return "python"

    def narrator_of(
        self, script: RecordedScript[Reported], job: Job[Reported]
    ) -> RecordedNarrator[Reported]:
        raise NotImplementedError

    def with_options(self, job: Job[Reported]) -> Job[Reported]:
        """Return the job with what the user has said in Options."""
        return job

    def script_of(self, report: Reported) -> RecordedScript[Reported]:
        return RecordedScript(report)

    def invitation(self) -> str:
        """What is said before any run."""
        raise NotImplementedError

    def own_pages(self) -> Sequence[SidePage]:
        return [
            SidePage(CODE, lambda: self.code, self._show_code),
            SidePage(tr_noop("Output"), lambda: self.output, self._show_output),
            SidePage(
                TREE,
                lambda: with_corner_button(self.tree, self.wide_tree),
                lambda: self.show_tree(self.tree),
            ),
        ]

    @property
    def source(self) -> str:
        """What is in the editor. Setting it runs nothing, and Undo takes it back."""
        return self.code.draft.text

    @source.setter
    def source(self, text: str) -> None:
        self.code.draft.start_from(text)

    @property
    def source_run(self) -> str:
        """What was in the editor when Run was last pressed."""
        return self._job.program.source

    @property
    def verdict(self) -> Verdict | None:
        """On the code that is in the editor, if that has been run."""
        return None if self._is_edited else self.script.report.verdict

    @property
    def narrator(self) -> RecordedNarrator[Reported]:
        return self._narrator

    @property
    def code(self) -> EditorPage:
        return self._code

    @cached_property
    def output(self) -> OutputView:
        return OutputView(self.go_to_event)

    @cached_property
    def tree(self) -> TreeCanvas:
        return self.new_tree()

    def new_tree(self) -> TreeCanvas:
        return TreeCanvas(tr_noop("Recursion tree"))

    @property
    def is_refusing(self) -> bool:
        verdict = self.script.report.verdict
        is_fault = verdict and STATUSES[verdict.outcome].startswith("✗")
        return super().is_refusing or bool(is_fault and self.player.at_end)

    def visit(
        self, job: Job[Reported], report: Reported, title: str, then: Callable[[], object]
    ) -> None:
        """Show someone else's run at its fault. `then` is called if the user goes back from it."""
        self._forget_run(job)
        self._after_visit = then
        self.code.show_visitor(job.program, title)
        self.pages.show_page(CODE)
        self.load(report)
        self._go_to_end()
        self.refresh()

    def run(self) -> None:
        if self._after_visit:  # it has been run already
            self.player.seek(0)
            self.player.play()
            return
        self.code.draft.keep()
        path, language = self.code.draft.path, self.language_to_run()
        program = Program(
            self.source, language, str(path.parent) if path else "", self.options.is_trusted
        )
        self._forget_run(self.with_options(self.job_of_lesson(program) or self.job_for(program)))
        self.started.emit()
        self.child.start(self._job)
        self.pages.show_page(CODE)
        self.stage.setFocus()
        self.refresh()

    def restore(self, code: str | None) -> None:
        """As before any run. None keeps the code that is there."""
        if code is not None and code != self.source:
            self.source = code
        self._forget_run(self.job_for(Program("")))

    def controls(self) -> dict[str, QWidget]:
        return super().controls() | {"run": self.run_button}

    def stop(self) -> None:
        if self.child.is_running:
            self.child.stop()
            words = PuzzleError("You stopped the program before it had ended.")
            self._take_report(self._job.report_only(Verdict(Outcome.STOPPED, (words,))))

    def enter(self) -> None:
        if self.job_for(Program("")) != self._empty_job:  # the run was of another puzzle
            self._forget_run(self.job_for(Program("")))

    def leave(self) -> None:
        self.stop()
        super().leave()

    def refresh(self) -> None:
        self._narrator = self.narrator_of(self.script, self._job)  # in the present language
        self.transport.refresh()
        self._show_step()

    def go_to_event(self, event: int) -> None:
        number = self.script.step_of(event)
        lines = self.script.details(self.script.step(number)) if self.player.is_by_line else ()
        self.player.seek(number, sum(line.number < event for line in lines))

    def question_before(self, step: RunStep) -> Work[Question | None]:
        yield
        return self._narrator.question_before(step)

    def own_scene(self) -> Paint:
        return self._narrator.scene(self.player.moment)

    def own_sentence(self) -> str:
        if self.script.length:
            return self._narrator.sentence(self.player.moment)
        if preparing := self.script.report.preparing:
            return tr(
                "Preparing a Python that keeps programs away from your files: step {step} of "
                "{steps}. This happens once, and takes some seconds.",
                step=preparing[0],
                steps=preparing[1],
            )
        if self.child.is_running:
            return tr("Your code is running…")
        return tr("The code runs when you press Run.") if self.is_guided else self.invitation()

    def commands(self) -> Commands:
        commands = super().commands() | {
            "run": self.run_button.click,
            "open": self.code.open.click,
            "save": self.code.save.click,
            "paste": self._paste,
            "undo": self.code.editor.undo,
            "redo": self.code.editor.redo,
            "next_method": self._method.choose_next,
        }
        if self._after_visit:  # the draft is out of sight, and must not change unseen
            hidden = "open", "save", "paste", "undo", "redo"
            commands |= dict.fromkeys(hidden, lambda: None) | {"leave": self._end_visit}
        elif self.child.is_running:
            commands["leave"] = self.stop
        elif self.code.editor.hasFocus():
            commands["leave"] = self.stage.setFocus
        return commands

    def picture(self) -> Picture:
        return self.with_extras(Picture(self.own_scene()))

    def steps_to_export(self) -> ExportSpec:
        steps = range(1, self.script.length + 1)
        return ExportSpec(self.picture_name(), {}, steps, tr_noop("Which steps?"))

    @property
    def _is_edited(self) -> bool:
        return not self._after_visit and self._job.program.source != self.source

    def _end_visit(self) -> None:
        then = self._after_visit
        self._forget_run(self.job_for(Program("")))
        self.refresh()
        if then:
            then()

    def _run_or_stop(self) -> None:
        (self.stop if self.child.is_running else self.run)()

    def _paste(self) -> None:
        self.pages.show_page(CODE)
        if self.code.editor.hasFocus():
            self.code.editor.paste()
        elif text := QGuiApplication.clipboard().text():
            self.take_pasted(text)

    def take_pasted(self, text: str) -> None:
        """With the editor not in hand, it takes the place of all the code."""
        self.source = text.replace("\xa0", " ")
        self.services.notices.mention(
            tr("The pasted text has replaced your code. Undo brings it back.")
        )

    def _go_to_end(self) -> None:
        self.player.seek(self.player.extent)

    def _show_failure(self) -> None:
        self.load(cast(Reported, self.script.report.failure))
        self._go_to_end()
        self.stage.setFocus()

    def _forget_run(self, job: Job[Reported]) -> None:
        self.child.stop()
        self._job, self._empty_job, self._after_visit = job, self.job_for(Program("")), None
        self.code.show_visitor(None)
        self.load(job.report_only(None))

    def load(self, report: Reported) -> None:
        self.script = self.script_of(report)
        self._narrator = self.narrator_of(self.script, self._job)
        self.player.load(self.script)

    def _take_report(self, report: Reported) -> None:
        """The whole run takes over from its preview where that has got to."""
        player = self.player
        number, beat, goes_on = player.step.number, player.beat, player.playing or player.at_end
        self.load(report)
        if report.verdict and not self.script.deeds:
            self._go_to_end()
        elif self.script.length:
            player.seek(number, beat)
            if goes_on:
                player.play()
        if verdict := (report.failure or report).verdict:
            self.judged.emit(verdict)

    def _describe(self) -> str:
        return self._narrator.describe_stage(self.player.last_begun)

    def _describe_position(self) -> str:
        return self._narrator.counter(self.player.last_begun) if self.script.length else ""

    def _describe_run(self) -> str:
        verdict = self.script.report.verdict
        if self.child.is_running:
            return tr("Running…")
        if self.script.length and self._is_edited:
            return tr("Edited since this run")
        if verdict is None or self.predict.isChecked():
            return ""
        if self.script.report.failure:
            return tr("✗ Another size fails")
        status = tr(STATUSES[verdict.outcome])
        has_place = self.script.is_faulty and verdict.outcome is not Outcome.OFF_TASK
        if has_place and not self.player.at_end:
            return tr("{status}. Press End to see where", status=status)
        return status

    def _show_step(self) -> None:
        self.changed.emit()
        self.status.say(self._describe_run())
        if self.child.is_running != self.run_button.property("stops"):
            self.run_button.setProperty("stops", self.child.is_running)
            looks = (tr_noop("Stop"), "stop") if self.child.is_running else (tr_noop("Run"), "run")
            self.run_button.show_as(*looks)
        self.options.show_report(self.script.report)
        self.code.show_failure.setVisible(bool(self.script.report.failure) and not self._is_edited)
        self.transport.setEnabled(self.script.length > 0)
        self.show_panels()

    def _show_code(self) -> None:
        self.code.show_moment(self._narrator, self.player.moment)

    def _show_output(self) -> None:
        moment = self.player.moment
        event = moment.detail.number if moment.detail else moment.step.event
        self.output.show_output(self.script.record, event, self.player.gate is not None)

    def show_tree(self, tree: TreeCanvas) -> None:
        moment, hides_future = self.player.moment, self.player.gate is not None
        if moment.racing:
            tree.show_tree(Tree(tr("Too quick to follow. Pause or slow down to see it.")))
        else:
            tree.show_tree(call_tree(self._narrator.calls(moment), hides_future, self.go_to_event))
